import { isolated, listed } from "../lib";

/** More joint winners than this are counted instead of named. */
const MOST_NAMED = 3;

/** The players' names by seat, in a room or in history. */
export interface SeatNames {
  /** Absent for a spectator. */
  mySeat?: number;
  nameOf(seat: number): string;
}

/** "You", or else a name that is safe within a sentence. */
export function labelOf({ mySeat, nameOf }: SeatNames, seat: number): string {
  return seat === mySeat ? "You" : isolated(nameOf(seat));
}

/** "You win!", "Ann wins!", "Ann and Ben tie!". */
export function winnersLine(seatNames: SeatNames, winners: number[], verb = "tie"): string {
  const [first] = winners;
  if (first === undefined) return "Nobody wins";
  if (winners.length > MOST_NAMED) return `${winners.length} players ${verb}!`;
  if (winners.length === 1) {
    return first === seatNames.mySeat ? "You win!" : `${labelOf(seatNames, first)} wins!`;
  }
  const meFirst = [...winners].sort(
    (one, other) => Number(other === seatNames.mySeat) - Number(one === seatNames.mySeat),
  );
  return `${listed(meFirst.map((seat) => labelOf(seatNames, seat)))} ${verb}!`;
}
