import { Store } from "../lib";

/** A page left open on a desk must not keep notices from its owner's phone. */
const IDLE_MILLIS = 5 * 60_000;
const SIGNS_OF_LIFE = ["pointerdown", "pointermove", "keydown", "wheel"];

/** Whether the page is in sight, and someone has lately used it. */
export const attended = new Store(!document.hidden);

export function watchAttention(): void {
  let idle: ReturnType<typeof setTimeout> | undefined;
  const noteUse = () => {
    clearTimeout(idle);
    idle = setTimeout(() => attended.set(false), IDLE_MILLIS);
    attended.set(!document.hidden);
  };
  for (const type of [...SIGNS_OF_LIFE, "visibilitychange"]) {
    document.addEventListener(type, noteUse, { capture: true, passive: true });
  }
  noteUse();
}
