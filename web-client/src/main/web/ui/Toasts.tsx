import "./overlays.css";
import { Store, useStore } from "../lib/store";
import { Refusal } from "../net/Refusal";

const SHOWN_MILLIS = 4_000;
const MOST_AT_ONCE = 2;

const shown = new Store<{ id: number; text: string }[]>([]);
let lastId = 0;

/** Says something in passing. */
export function toast(text: string): void {
  const id = ++lastId;
  const others = shown.value.filter((other) => other.text !== text);
  shown.set([...others, { id, text }].slice(-MOST_AT_ONCE));
  setTimeout(() => shown.set(shown.value.filter((other) => other.id !== id)), SHOWN_MILLIS);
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
