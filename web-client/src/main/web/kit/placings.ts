import { counted, ordinal } from "../lib";
import { type Placing, PODIUM_STEPS } from "../ui";
import type { SeatNames } from "./seatNames";

interface Scorer {
  seat: number;
  score: number;
}

type Placed<T> = T & { place: number };

/** Each entry with its place, best first. Equal scores share a place. */
export function placed<T extends Scorer>(entries: T[]): Placed<T>[] {
  return [...entries]
    .sort((one, other) => other.score - one.score)
    .map((entry) => ({
      ...entry,
      place: 1 + entries.filter(({ score }) => score > entry.score).length,
    }));
}

/** Who may get a step. In a crowd, none goes to one of many who scored nothing. */
export function podiumOf(ranked: Placed<Scorer>[], seatNames: SeatNames): Placing[] {
  const scorers = ranked.filter(({ score }) => score > 0);
  const standing = scorers.length > 0 && ranked.length <= PODIUM_STEPS ? ranked : scorers;
  return standing.map(({ seat, place, score }) => {
    const mine = seat === seatNames.mySeat;
    return { name: seatNames.nameOf(seat), place, result: counted(score, "point"), mine };
  });
}

/** "You came 2nd of 5, with 10 points." A spectator has no such line. */
export function myPlaceIn(ranked: Placed<Scorer>[], seatNames: SeatNames): string | undefined {
  const mine = ranked.find(({ seat }) => seat === seatNames.mySeat);
  if (!mine) return undefined;
  const { place, score } = mine;
  if (score === 0) return "You scored no points.";
  return `You came ${ordinal(place)} of ${ranked.length}, with ${counted(score, "point")}.`;
}
