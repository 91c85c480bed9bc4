import { useEffect, useRef } from "preact/hooks";
import { announce } from "../ui";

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
