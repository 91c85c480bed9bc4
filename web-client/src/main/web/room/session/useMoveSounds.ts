import { useLayoutEffect } from "preact/hooks";
import type { MoveSounds } from "../../state";
import type { RoomSession } from "./RoomSession";

/** Sounds each move as it is made. Catching up after a reload or a lost connection is silent. */
export function useMoveSounds({ view }: RoomSession, game: string, sound?: MoveSounds): void {
  useLayoutEffect(() => {
    let before = view.value;
    return view.changes.subscribe((after) => {
      if (before?.table.game === game && after?.table.game === game) {
        if (after.seq === before.seq + 1) sound?.(before, after);
      }
      before = after;
    });
  }, [view, game, sound]);
}
