import "./overlays.css";
import { Store, useStore } from "../lib";
import { Refusal } from "../net";
import { announce } from "./Announcer";

const LEAST_SHOWN_MILLIS = 4_000;
const MILLIS_PER_LETTER = 70;
const MOST_SHOWN_MILLIS = 10_000;
const MOST_AT_ONCE = 2;

const shown = new Store<{ id: number; text: string }[]>([]);
let lastId = 0;

/** Shows a message for a few seconds. */
export function toast(text: string): void {
  const id = ++lastId;
  const others = shown.value.filter((other) => other.text !== text);
  shown.set([...others, { id, text }].slice(-MOST_AT_ONCE));
  const reading = Math.min(MOST_SHOWN_MILLIS, text.length * MILLIS_PER_LETTER);
  const dismiss = () => shown.set(shown.value.filter((other) => other.id !== id));
  setTimeout(dismiss, Math.max(LEAST_SHOWN_MILLIS, reading));
  // Under a dialog the toasts can be seen, but are inert to a screen reader.
  if (document.querySelector("dialog[open]")) announce(text);
}

export function toastRefusal(caught: unknown): void {
  toast(Refusal.from(caught).message);
}

export function Toasts() {
  const toasts = useStore(shown);
  // A modal dialog covers every z-index; only a popover opened after it lies above it.
  const raise = (list: HTMLElement | null) => {
    list?.togglePopover?.(false);
    list?.togglePopover?.(true);
  };
  return (
    <div ref={raise} class="toasts" role="status" popover="manual">
      {toasts.map(({ id, text }) => (
        <p key={id} class="toast">
          {text}
        </p>
      ))}
    </div>
  );
}
