import { useState } from "preact/hooks";

/** Browsers limit how often a history entry may be written. */
const SCROLL_NOTE_MILLIS = 300;
const TAKING_OVER = ["wheel", "pointerdown", "keydown"];

/** Part of how far someone had got on this page, which is kept in its history entry. */
export function recallPlace<T>(name: string): T | undefined {
  return history.state?.place?.[name];
}

export function notePlace(name: string, value: unknown): void {
  history.replaceState({ ...history.state, place: { ...history.state?.place, [name]: value } }, "");
}

/** Like `useState`, but Back, Forward and a reload find the value as it was left. */
export function usePlace<T>(name: string, initial: T): [T, (value: T) => void] {
  const [value, setValue] = useState(() => recallPlace<T>(name) ?? initial);
  const change = (next: T) => {
    notePlace(name, next);
    setValue(next);
  };
  return [value, change];
}

let noteTimer: number | undefined;
let restoring: ResizeObserver | undefined;

function stopRestoring(): void {
  restoring?.disconnect();
  restoring = undefined;
}

/** Must come before a step to another page. */
export function noteScroll(): void {
  clearTimeout(noteTimer);
  if (!restoring) notePlace("scroll", scrollY);
  stopRestoring();
}

/** The browser would do this at once, before a list that is loading is long enough. */
function restoreScroll(): void {
  clearTimeout(noteTimer);
  stopRestoring();
  const wanted = recallPlace<number>("scroll") ?? 0;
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
    clearTimeout(noteTimer);
    if (!restoring) noteTimer = setTimeout(noteScroll, SCROLL_NOTE_MILLIS);
  });
  for (const input of TAKING_OVER) addEventListener(input, stopRestoring, { passive: true });
  restoreScroll();
}
