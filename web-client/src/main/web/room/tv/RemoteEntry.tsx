import "./remote-entry.css";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { play } from "../../browser/audio";
import { classes, useListener } from "../../lib";
import { Refusal } from "../../net";
import { Spinner } from "../../ui";
import { columnAt, isBack, moved, type Spot, spotOf } from "./remote";

const KEYS_IN_A_ROW = 9;

/** What may be typed, and how it is shown. */
export interface EntryKind {
  label: string;
  /** Each has 36 keys. With several, a key named after the next one turns to it. */
  pages: { name: string; keys: string }[];
  longest: number;
  secret?: boolean;
  /** Drops or changes whatever a real keyboard gives that does not belong. */
  cleaned(typed: string): string;
  /** Whether nothing more is likely to follow. */
  seemsComplete?(text: string): boolean;
}

interface RemoteEntryProps {
  kind: EntryKind;
  action: string;
  /** Rejects with a refusal, which is shown. */
  submit(text: string): Promise<unknown>;
  /** Called for Back, once nothing is left to delete. */
  leave?(): void;
}

interface Key {
  label: string;
  press(): void;
}

/** A line of text and a keyboard for it, worked by arrows, OK and Back, or by real keys. */
export function RemoteEntry({ kind, action, submit, leave }: RemoteEntryProps) {
  const { pages, secret, label } = kind;
  const [text, setText] = useState("");
  const [page, setPage] = useState(0);
  const [spot, setSpot] = useState<Spot>({ row: 0, across: 0 });
  const [problem, setProblem] = useState<string>();
  const [busy, setBusy] = useState(false);
  const keyboard = useRef<HTMLFieldSetElement>(null);
  useLayoutEffect(() => keyboard.current?.querySelector<HTMLElement>(".current")?.focus(), [spot]);

  function change(next: string) {
    setText([...next].slice(0, kind.longest).join(""));
    setProblem(undefined);
    play("card");
  }

  function add(typed: string, byRealKeys = false) {
    const next = text + kind.cleaned(typed);
    change(next);
    // Whoever has real keys will press Enter next, and must not type a letter with it.
    if (byRealKeys || kind.seemsComplete?.(next)) {
      setSpot(spotOf(rows, rows.length - 1, commands.length - 1));
    }
  }

  const erase = () => change([...text].slice(0, -1).join(""));

  async function send() {
    if (busy) return;
    setBusy(true);
    try {
      await submit(text);
    } catch (caught) {
      setProblem(Refusal.from(caught).message);
      play("wrong");
    }
    setBusy(false);
  }

  const nextPage = (page + 1) % pages.length;
  const turnPage = { label: pages[nextPage]?.name ?? "", press: () => setPage(nextPage) };
  const commands: Key[] = [
    ...(pages.length > 1 ? [turnPage, { label: "Space", press: () => add(" ") }] : []),
    { label: "Delete", press: erase },
    { label: action, press: send },
  ];
  const letters = [...(pages[page]?.keys ?? "")].map((label) => ({
    label,
    press: () => add(label),
  }));
  const rows = [...inRows(letters), commands];

  useListener(document, "keydown", (event: KeyboardEvent) => {
    const { key, ctrlKey, metaKey, altKey } = event;
    const typesLetter = [...key].length === 1;
    // Windows reports AltGr as Ctrl with Alt, and a Mac types with Alt alone.
    if (metaKey || (ctrlKey && !altKey) || (altKey && !typesLetter)) return;
    const next = moved(rows, spot, key);
    if (next) setSpot(next);
    else if (typesLetter) add(key, true);
    else if (isBack(event) && text) erase();
    else if (isBack(event) && leave && !event.repeat) leave();
    else return;
    event.preventDefault();
  });
  useListener(document, "paste", ({ clipboardData }: ClipboardEvent) =>
    add(clipboardData?.getData("text") ?? "", true),
  );

  const shown = [...text].map((letter, at, all) => (secret && at < all.length - 1 ? "•" : letter));
  return (
    <div class="tv-entry one-column">
      <output
        class={classes("tv-typed row", problem && "refused")}
        style={{ "--letters": shown.length }}
        aria-label={label}
        translate={false}
      >
        {shown.join("")}
      </output>
      <p class="tv-entry-problem centring bad" role="alert">
        {busy ? <Spinner /> : problem}
      </p>
      <fieldset ref={keyboard} class="tv-keys one-column" aria-label="Keyboard" translate={false}>
        {rows.map((keys, row) => (
          <div key={row}>
            {keys.map(({ label, press }, column) => {
              const here = row === spot.row && column === columnAt(rows, spot);
              return (
                <button
                  key={column}
                  type="button"
                  class={classes(here && "current")}
                  tabIndex={here ? 0 : -1}
                  onClick={() => {
                    if (!here) setSpot(spotOf(rows, row, column));
                    press();
                  }}
                >
                  {label}
                </button>
              );
            })}
          </div>
        ))}
      </fieldset>
    </div>
  );
}

function inRows(keys: Key[]): Key[][] {
  return Array.from({ length: Math.ceil(keys.length / KEYS_IN_A_ROW) }, (_, row) =>
    keys.slice(row * KEYS_IN_A_ROW, (row + 1) * KEYS_IN_A_ROW),
  );
}
