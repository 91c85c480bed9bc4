import { useEffect, useLayoutEffect } from "preact/hooks";
import type { RoomView } from "protocol";
import type { Store } from "../lib/store";
import { play } from "./speaker";

const SECONDS_TICKED = [5, 4, 3, 2, 1];

/** Plays whatever a game's move should sound like, given the views on either side of it. */
export type MoveSounds = (before: RoomView, after: RoomView) => void;

/** Sounds each move as it is made. Catching up after a reload or a lost connection is silent. */
export function useMoveSounds<View extends RoomView>(
  view: Store<View | undefined>,
  sound: MoveSounds | undefined,
): void {
  useLayoutEffect(() => {
    let before = view.value;
    return view.changes.subscribe((after) => {
      if (before && after?.seq === before.seq + 1) sound?.(before, after);
      before = after;
    });
  }, [view, sound]);
}

/** Ticks through the last seconds before a time on the `performance.now()` scale. */
export function useTicking(endsAt: number | undefined): void {
  useEffect(() => {
    if (endsAt === undefined) return;
    const timers = SECONDS_TICKED.map((seconds) => endsAt - seconds * 1000 - performance.now())
      .filter((wait) => wait > 0)
      .map((wait) => setTimeout(() => play("tick"), wait));
    return () => timers.forEach(clearTimeout);
  }, [endsAt]);
}
