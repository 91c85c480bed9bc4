import { type MoveSounds, play } from "parlor/kit";
import { leadersAmong } from "./commentary";
import type { SpeedMathSeatView, SpeedMathTable } from "./wire";

/** A right answer is sounded by `OptimisticRace`, which does not wait for the server. */
export const sounds: MoveSounds<SpeedMathTable, SpeedMathSeatView> = (
  { table: before },
  { table, you },
) => {
  if (before.over) return;
  if (!table.over) {
    if (!you) soundRace(before, table);
    return;
  }
  const mine = table.racers.find(({ seat }) => seat === you?.seat);
  play(mine && (mine.gaveUp || (mine.place ?? 1) > 1) ? "lose" : "win");
};

/** Whoever watches hears each point as a footfall, and a chime when someone takes the lead. */
function soundRace(before: SpeedMathTable, after: SpeedMathTable): void {
  const pointsIn = ({ racers }: SpeedMathTable) =>
    racers.reduce((sum, { score }) => sum + score, 0);
  if (pointsIn(after) <= pointsIn(before)) return;
  const brokeAway =
    leadersAmong(after.racers).length === 1 && leadersAmong(before.racers).length > 1;
  play(brokeAway ? "right" : "card");
}
