import { useLayoutEffect } from "preact/hooks";
import type { RoomView } from "protocol";
import type { Store } from "../../lib/store";
import type { MoveSounds } from "../../state/GameModule";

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
