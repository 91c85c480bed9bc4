import { useLayoutEffect, useMemo } from "preact/hooks";
import { useStore } from "../../lib/store";
import type { Attendance } from "../../rooms/Attendance";
import type { TrickTable } from "../CardGame";
import { Pacer } from "./Pacer";
import type { Scene } from "./scenes";

/** The scene to draw now, and a way to cut it short. The room must have a view. */
export function useScene<Table extends TrickTable>({
  view,
}: Attendance): [Scene<Table>, () => void] {
  const pacer = useMemo(() => {
    if (!view.value) throw new Error("A match is drawn only once it has a view");
    return new Pacer(view.value);
  }, [view]);
  useLayoutEffect(() => {
    const unsubscribe = view.changes.subscribe((next) => next && pacer.add(next));
    return () => {
      unsubscribe();
      pacer.stop();
    };
  }, [pacer]);
  return [useStore(pacer.scene) as Scene<Table>, () => pacer.advance()];
}
