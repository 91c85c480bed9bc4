import { useLayoutEffect } from "preact/hooks";
import { connection } from "../net";

/** How long after a touch or a key the person is taken to be still at it. */
const ACTIVE_MILLIS = 3_000;

const edited = new Set<HTMLInputElement>();
let lastTouched = Number.NEGATIVE_INFINITY;
let holds = 0;

export function watchActivity(): void {
  const touch = ({ target, type }: Event) => {
    lastTouched = performance.now();
    if (type !== "input") return;
    for (const field of edited) if (!field.isConnected) edited.delete(field);
    edited.add(target as HTMLInputElement);
  };
  for (const type of ["pointerdown", "keydown", "input"]) {
    addEventListener(type, touch, { capture: true, passive: true });
  }
}

/** Puts off an upgrade for as long as a condition holds. */
export function useNoReload(condition: boolean): void {
  useLayoutEffect(() => {
    if (!condition) return;
    holds += 1;
    return () => {
      holds -= 1;
    };
  }, [condition]);
}

/** Whether a reload now would lose or interrupt something. */
export function isBusy(): boolean {
  return (
    holds > 0 ||
    connection.awaitsAnswer ||
    performance.now() - lastTouched < ACTIVE_MILLIS ||
    document.querySelector("dialog[open], [role=menu], [aria-busy=true]") !== null ||
    [...edited].some(isUnsent)
  );
}

/** Text that is still in its field, or a choice in a form that is still on the page. */
function isUnsent(field: HTMLInputElement): boolean {
  if (!field.isConnected) return false;
  return field.matches("select, [type=radio], [type=checkbox], [type=range]")
    ? !!field.form
    : field.value !== "";
}
