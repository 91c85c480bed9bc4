import { useEffect, useRef } from "preact/hooks";

/** Long enough to be read out, and short enough not to be found later by someone exploring. */
const KEPT_MILLIS = 7_000;

/** Has a screen reader say this once it has finished what it is saying. Nothing is shown. */
export function announce(text: string): void {
  // An open dialog makes the rest of the page inert, and so silent.
  const region =
    [...document.querySelectorAll("dialog[open] > .announcer")].at(-1) ??
    document.querySelector("body > .announcer");
  const line = document.createElement("p");
  line.textContent = text;
  region?.append(line);
  setTimeout(() => line.remove(), KEPT_MILLIS);
}

/** Announces a text when it first appears and whenever it changes. */
export function useAnnouncement(text: string | undefined): void {
  useEffect(() => {
    if (text) announce(text);
  }, [text]);
}

/** Where announcements go. The page has one, and so has each dialog. */
export function Announcer() {
  return <div class="announcer unseen" aria-live="polite" />;
}

/** What a screen reader should say about the current view, a sentence or two to a line. */
export type Announcements = (string | false | undefined)[];

/** Tells a screen reader each line as it becomes true, and does not repeat those that still are. */
export function useAnnouncements(announcements: Announcements): void {
  const told = useRef<Announcements>([]);
  useEffect(() => {
    for (const line of announcements) {
      if (line && !told.current.includes(line)) announce(line);
    }
    told.current = announcements;
  }, [announcements.join("\n")]);
}
