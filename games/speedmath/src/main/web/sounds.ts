import { type MoveSounds, play } from "parlor/kit";
import type { SpeedMathSeatView, SpeedMathTable } from "./wire";

/** A right answer is sounded by `OptimisticRace`, which does not wait for the server. */
export const sounds: MoveSounds<SpeedMathTable, SpeedMathSeatView> = (
  { table: before },
  { table, you },
) => {
  if (before.over || !table.over) return;
  const mine = table.racers.find(({ seat }) => seat === you?.seat);
  play(mine && (mine.gaveUp || (mine.place ?? 1) > 1) ? "lose" : "win");
};
