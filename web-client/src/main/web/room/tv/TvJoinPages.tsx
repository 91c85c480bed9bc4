import "./remote-entry.css";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { navigate } from "../../browser/router";
import { api, Refusal, useLoaded } from "../../net";
import { normalCode, setSession } from "../../state";
import { Button, Spinner } from "../../ui";
import type { RoomSession } from "../session";
import { type EntryKind, RemoteEntry } from "./RemoteEntry";
import { TvPage, Wordmark } from "./TvPage";

const CAPITALS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";

const CODE: EntryKind = {
  label: "Table code",
  pages: [{ name: "ABC", keys: CAPITALS }],
  longest: 16,
  cleaned: (typed) =>
    typed
      .normalize("NFKD")
      .toUpperCase()
      .replace(/[^A-Z0-9]/g, ""),
  // The codes that the server makes up are six consonants.
  seemsComplete: (code) => /^[^AEIOUY0-9]{6}$/.test(code),
};

const PASSWORD: EntryKind = {
  label: "Table password",
  pages: [
    { name: "abc", keys: CAPITALS.toLowerCase() },
    { name: "ABC", keys: CAPITALS },
    { name: "?!#", keys: `.,?!-_@#&'"/\\:;()[]{}<>+=*%^~|\`$€£¥§` },
  ],
  longest: 64,
  secret: true,
  cleaned: (typed) => typed,
};

const ACTION = "Show the table";

function askForCode(): void {
  navigate("/tv", { replace: true });
}

/** The short address that a TV is sent to. */
export function TvCodePage() {
  async function show(typed: string) {
    const code = normalCode(typed);
    if (!code) throw new Refusal("bad_code", "A code has at least three letters or digits.");
    await api.room(code).catch((caught) => {
      if (Refusal.from(caught).code !== "room_not_found") throw caught;
      throw new Refusal("room_not_found", `No table has the code ${code}.`);
    });
    navigate(`/tv/${code}`);
  }
  return (
    <Question title="Enter the table's code" hint="It is in the lobby, on any player's screen.">
      <RemoteEntry kind={CODE} action={ACTION} submit={show} />
    </Question>
  );
}

/** Typing with a remote control is slow, so a TV becomes a guest without being asked its name. */
export function TvSignIn({ code }: { code: string }) {
  const { refusal } = useLoaded(async () => {
    await api.room(code);
    setSession(await api.playAsGuest({ nickname: "TV" }));
  }, code);
  return !refusal || refusal.temporary ? <TvConnecting /> : <NoTable refusal={refusal} />;
}

export function TvConnecting() {
  return (
    <TvPage title="TV">
      <div class="tv-notice">
        <Wordmark />
        <h1 class="row">
          <Spinner /> Finding the table…
        </h1>
      </div>
    </TvPage>
  );
}

/** Asks for the table's password, or else says why it cannot be shown. */
export function TvRefused({ session, refusal }: { session: RoomSession; refusal: Refusal }) {
  if (!isAboutPassword(refusal)) return <NoTable refusal={refusal} />;
  const enter = (password: string) =>
    session.enter({ password }).catch((caught) => {
      const next = Refusal.from(caught);
      if (isAboutPassword(next) || next.temporary) throw next;
      session.refuse(next);
    });
  return (
    <Question title="This table has a password" hint="Ask the host for it.">
      <RemoteEntry kind={PASSWORD} action={ACTION} submit={enter} leave={askForCode} />
    </Question>
  );
}

function isAboutPassword({ code }: Refusal): boolean {
  return code === "password_required" || code === "wrong_password";
}

function Question(props: { title: string; hint: string; children: ComponentChildren }) {
  return (
    <TvPage title={props.title}>
      <div class="tv-question">
        <div class="stack">
          <Wordmark />
          <h1>{props.title}</h1>
          <p>{props.hint}</p>
          <p class="muted">
            The arrows move, <kbd>OK</kbd> types and <kbd>Back</kbd> deletes.
          </p>
        </div>
        {props.children}
      </div>
    </TvPage>
  );
}

function NoTable({ refusal: { code, message } }: { refusal: Refusal }) {
  const title = code === "room_not_found" ? "No table here" : "This table is closed";
  const notice = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => notice.current?.querySelector("button")?.focus(), []);
  return (
    <TvPage title={title}>
      <div ref={notice} class="tv-notice">
        <Wordmark />
        <h1>{title}</h1>
        <p class="muted">{message}</p>
        <Button kind="primary" onClick={askForCode}>
          Enter another code
        </Button>
      </div>
    </TvPage>
  );
}
