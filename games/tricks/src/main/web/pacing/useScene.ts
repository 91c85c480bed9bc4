import { paced, play, type RoomSession, useStore, useTicking } from "parlor/kit";
import { useLayoutEffect, useMemo } from "preact/hooks";
import type { TrickTable } from "../wire";
import { SceneQueue } from "./SceneQueue";
import type { Scene } from "./scenes";

/** The scene to draw now, and a way to cut it short. The room must have a view. */
export function useScene<Table extends TrickTable>({
  view,
  info,
}: RoomSession): [Scene<Table>, () => void] {
  const queue = useMemo(() => {
    if (!view.value) throw new Error("A match is drawn only once it has a view");
    return new SceneQueue(view.value, (millis) => {
      // The server's clock waits for the usual pauses only, so longer ones would eat a turn.
      const timed = !!info.value?.options.turnSeconds;
      return timed ? Math.min(millis, paced(millis)) : paced(millis);
    });
  }, [view]);
  useLayoutEffect(() => {
    const unsubscribe = view.changes.subscribe((next) => next && queue.add(next));
    let shown = queue.scene.value;
    const fallSilent = queue.scene.changes.subscribe((next) => {
      soundScene(shown, next);
      shown = next;
    });
    return () => {
      unsubscribe();
      fallSilent();
      queue.stop();
    };
  }, [queue]);
  const scene = useStore(queue.scene);
  useTicking(scene.legal.length > 0 ? scene.clock?.endsAt : undefined);
  return [scene as Scene<Table>, () => queue.advance()];
}

/** A card table sounds as it is shown, which is later than its views arrive. */
function soundScene(before: Scene, after: Scene): void {
  const { table, seat, stage, step, legal } = after;
  if (table.trick.length > before.table.trick.length) play("card");
  if ((stage === "sweeping" || stage === "exchanging") && before.stage !== stage) play("trick");
  if (legal.length > 0 && (before.legal.length === 0 || step !== before.step)) play("turn");
  if (table.winner !== undefined && before.table.winner === undefined) {
    play(seat === undefined || seat % table.scores.length === table.winner ? "win" : "lose");
  }
}
