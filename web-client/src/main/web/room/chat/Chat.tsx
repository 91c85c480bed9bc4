import { actIn, type RoomSession } from "../session";
import "./chat.css";
import type { TargetedSubmitEvent } from "preact";
import { classes, counted, useStore } from "../../lib";
import { ReportButton } from "../../page";
import { accountStatus, termsOf, useDraft } from "../../state";
import { Avatar, IconButton, useScrollStop } from "../../ui";
import { muted } from "../session";
import { useReadMark } from "./unread";

export function Chat({ session }: { session: RoomSession }) {
  const all = useStore(session.chatLog.lines);
  const silenced = useStore(muted);
  const lines = all.filter(({ from }) => !silenced.includes(from.id));
  const unsent = useDraft("chat", session.id ?? session.code);
  const draft = unsent.value ?? "";
  const scroller = useScrollStop<HTMLDivElement>();
  useReadMark(session);
  const { mute } = useStore(accountStatus);

  async function send(event: TargetedSubmitEvent<HTMLFormElement>) {
    event.preventDefault();
    if (!draft.trim()) return;
    unsent.set(undefined);
    const accepted = await actIn(session, { type: "room.chat", text: draft });
    if (!accepted) unsent.set(unsent.value || draft);
  }

  return (
    <div class="chat stack">
      <div ref={scroller} class="chat-scroller">
        <div class="chat-lines" role="log" aria-label="Chat">
          {all.length === 0 && <p class="aside">Nobody has said anything yet.</p>}
          {lines.map(({ number, from, text }, index) => (
            <div key={number} class="chat-entry row">
              <p class={classes("chat-line", from.id === session.user.id && "mine")}>
                {lines[index - 1]?.from.id !== from.id && (
                  <span class="chat-name row">
                    <Avatar user={from} />
                    <bdi class="clipped">{from.name}</bdi>
                    {from.bot && <span>(bot)</span>}
                  </span>
                )}
                <bdi>{text}</bdi>
              </p>
              {from.id !== session.user.id && !session.onlyLooks && (
                <ReportButton
                  form={{ room: session.code, line: number }}
                  what="this message"
                  label={`Report ${from.name}'s message`}
                  user={from}
                  quote={text}
                />
              )}
            </div>
          ))}
        </div>
      </div>
      {lines.length < all.length && (
        <small class="aside">{counted(all.length - lines.length, "muted message")}</small>
      )}
      {mute && (
        <p class="captioned" role="status">
          An administrator has muted you<small>{termsOf(mute)}</small>
        </p>
      )}
      {session.isFiltered && !mute && <small class="aside">The word filter is on.</small>}
      <form class="row" hidden={!!mute || session.onlyLooks} onSubmit={send}>
        <input
          class="input"
          dir="auto"
          aria-label="Message"
          placeholder="Say something"
          autocomplete="off"
          enterkeyhint="send"
          onKeyDown={(event) => event.key === "Escape" && event.currentTarget.blur()}
          value={draft}
          onInput={(event) => unsent.set(event.currentTarget.value)}
        />
        <IconButton type="submit" icon="send" label="Send" />
      </form>
    </div>
  );
}
