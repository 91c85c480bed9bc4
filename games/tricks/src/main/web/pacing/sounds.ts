import { play, teamOf } from "parlor/kit";
import type { Scene } from "./scenes";

/** A card table sounds as it is shown, which is later than its views arrive. */
export function soundScene(before: Scene, after: Scene): void {
  const { table, seat, stage, step, legal } = after;
  if (table.trick.length > before.table.trick.length) play("card");
  if (stage === "sweeping" && before.stage !== "sweeping") play("trick");
  if (legal.length > 0 && (before.legal.length === 0 || step !== before.step)) play("turn");
  if (table.winner !== undefined && before.table.winner === undefined) {
    play(seat === undefined || teamOf(seat) === table.winner ? "win" : "lose");
  }
}
