import type { MoveSounds } from "parlor/kit";
import { play } from "parlor/kit";

/** A right answer is sounded by `OptimisticRace`, which does not wait for the server. */
export const sounds: MoveSounds = ({ table: before }, { table, you }) => {
  if (before.game !== "speedmath" || table.game !== "speedmath") return;
  if (before.over || !table.over) return;
  const mine = table.racers.find(({ seat }) => seat === you?.seat);
  play(mine && (mine.gaveUp || (mine.place ?? 1) > 1) ? "lose" : "win");
};
