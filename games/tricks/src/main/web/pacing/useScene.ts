import type { Attendance } from "parlor/kit";
import { paced, useStore, useTicking } from "parlor/kit";
import { useLayoutEffect, useMemo } from "preact/hooks";
import type { TrickTable } from "../CardGame";
import { Pacer } from "./SceneQueue";
import type { Scene } from "./scenes";
import { soundScene } from "./sounds";

/** The scene to draw now, and a way to cut it short. The room must have a view. */
export function useScene<Table extends TrickTable>({
  view,
  info,
}: Attendance): [Scene<Table>, () => void] {
  const pacer = useMemo(() => {
    if (!view.value) throw new Error("A match is drawn only once it has a view");
    return new Pacer(view.value, (millis) => {
      // The server's clock waits for the usual pauses only, so longer ones would eat a turn.
      const timed = !!info.value?.options.turnSeconds;
      return timed ? Math.min(millis, paced(millis)) : paced(millis);
    });
  }, [view]);
  useLayoutEffect(() => {
    const unsubscribe = view.changes.subscribe((next) => next && pacer.add(next));
    let shown = pacer.scene.value;
    const fallSilent = pacer.scene.changes.subscribe((next) => {
      soundScene(shown, next);
      shown = next;
    });
    return () => {
      unsubscribe();
      fallSilent();
      pacer.stop();
    };
  }, [pacer]);
  const scene = useStore(pacer.scene);
  useTicking(scene.legal.length > 0 ? scene.clock?.endsAt : undefined);
  return [scene as Scene<Table>, () => pacer.advance()];
}
