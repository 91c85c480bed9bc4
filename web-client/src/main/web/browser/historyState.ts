import { useState } from "preact/hooks";

/** Browsers limit how often a history entry may be written. */
const SAVE_SCROLL_MILLIS = 300;
const USER_INPUTS = ["wheel", "pointerdown", "keydown"];

/** Reads a value that this page saved in its history entry. */
export function readHistoryState<T>(name: string): T | undefined {
  return history.state?.saved?.[name];
}

export function writeHistoryState(name: string, value: unknown): void {
  history.replaceState({ ...history.state, saved: { ...history.state?.saved, [name]: value } }, "");
}

/** Like `useState`, but Back, Forward and a reload find the value as it was left. */
export function useHistoryState<T>(name: string, initial: T): [T, (value: T) => void] {
  const [value, setValue] = useState(() => readHistoryState<T>(name) ?? initial);
  const change = (next: T) => {
    writeHistoryState(name, next);
    setValue(next);
  };
  return [value, change];
}

let saveTimer: number | undefined;
let restoring: ResizeObserver | undefined;

function stopRestoring(): void {
  restoring?.disconnect();
  restoring = undefined;
}

/** Must come before a step to another page. */
export function saveScroll(): void {
  clearTimeout(saveTimer);
  if (!restoring) writeHistoryState("scroll", scrollY);
  stopRestoring();
}

/** The browser would do this at once, before a list that is loading is long enough. */
function restoreScroll(): void {
  clearTimeout(saveTimer);
  stopRestoring();
  const wanted = readHistoryState<number>("scroll") ?? 0;
  restoring = new ResizeObserver(() => {
    scrollTo(0, wanted);
    if (Math.abs(scrollY - wanted) < 1) stopRestoring();
  });
  restoring.observe(document.body);
}

/** Keeps each page's scroll position, and returns to it unless the person has moved first. */
export function watchScroll(): void {
  history.scrollRestoration = "manual";
  addEventListener("popstate", restoreScroll);
  addEventListener("scroll", () => {
    clearTimeout(saveTimer);
    if (!restoring) saveTimer = setTimeout(saveScroll, SAVE_SCROLL_MILLIS);
  });
  for (const input of USER_INPUTS) addEventListener(input, stopRestoring, { passive: true });
  restoreScroll();
}
