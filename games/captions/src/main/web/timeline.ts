import type { CaptionsEntry, CaptionsSpotlight } from "./wire";

/** Within a spotlight: the caption alone, then its votes, and last who wrote it. */
export type Beat = "caption" | "votes" | "author";

/** Where a reveal has got to. With no spotlight, it shows every caption. */
export interface Moment {
  spotlight?: CaptionsSpotlight;
  beat: Beat;
  /** Milliseconds until the next moment; absent at the last. */
  lasts?: number;
}

/** Each beat, and how much of its spotlight's time has passed when it ends. */
const BEATS: [Beat, number][] = [
  ["caption", 0.3],
  ["votes", 0.52],
  ["author", 1],
];

/** It goes by the server's clock, so that every screen in the room shows the same moment. */
export function momentAt(spotlights: CaptionsSpotlight[], elapsed: number): Moment {
  let start = 0;
  for (const spotlight of spotlights) {
    for (const [beat, share] of BEATS) {
      const end = start + share * spotlight.millis;
      if (elapsed < end) return { spotlight, beat, lasts: end - elapsed };
    }
    start += spotlight.millis;
  }
  return { beat: "author" };
}

export function bestFirst(entries: CaptionsEntry[]): CaptionsEntry[] {
  return [...entries].sort((one, other) => other.points - one.points);
}

/** What a seat scored with these entries. */
export function pointsIn(entries: CaptionsEntry[], seat: number): number {
  return entries.find(({ authors }) => authors.includes(seat))?.points ?? 0;
}
