import { isolated, listed } from "../lib/text";

/** More joint winners than this are counted instead of named. */
const MOST_NAMED = 3;

/** Who the seats are, in a room or in history. */
export interface Cast {
  /** Absent for a spectator. */
  mySeat?: number;
  nameOf(seat: number): string;
}

/** "You", or else a name that is safe within a sentence. */
export function labelOf({ mySeat, nameOf }: Cast, seat: number): string {
  return seat === mySeat ? "You" : isolated(nameOf(seat));
}

/** "You win!", "Ann wins!", "Ann and Ben tie!". */
export function winnersLine(cast: Cast, winners: number[]): string {
  const [first] = winners;
  if (first === undefined) return "Nobody wins";
  if (winners.length > MOST_NAMED) return `${winners.length} players tie!`;
  if (winners.length === 1) {
    return first === cast.mySeat ? "You win!" : `${labelOf(cast, first)} wins!`;
  }
  const meFirst = [...winners].sort(
    (one, other) => Number(other === cast.mySeat) - Number(one === cast.mySeat),
  );
  return `${listed(meFirst.map((seat) => labelOf(cast, seat)))} tie!`;
}
