import { play } from "../browser/audio";
import { labelOf, type SeatNames, winnersLine } from "../kit/seatNames";
import { listed } from "../lib";
import type { RoomView } from "../net";
import type { Standing } from "../net/wire";
import type { MoveSounds } from "../state";

/** More players than this are counted instead of named. */
const MOST_NAMED = 2;

/** "Your turn", "Ann's turn", "Waiting for Ann and Bo". */
export function turnLine(waitingFor: number[], seatNames: SeatNames): string {
  const names = waitingFor.map((seat) => labelOf(seatNames, seat));
  if (waitingFor.some((seat) => seat === seatNames.mySeat)) return "Your turn";
  if (names.length === 0) return "One moment…";
  if (names.length === 1) return `${names[0]}'s turn`;
  return `Waiting for ${names.length > MOST_NAMED ? `${names.length} players` : listed(names)}`;
}

/** Who won. Winners on one side win together, and those on several sides tie. */
export function resultLine(standings: Standing[], seatNames: SeatNames): string {
  const winners = standings.filter(({ won }) => won);
  const seats = winners.map(({ seat }) => seat);
  if (seats.length === 0 && standings.length === 1) return "Game over";
  const together = seats.length > 1 && new Set(winners.map(({ side }) => side)).size === 1;
  if (together && seats.length === standings.length) return "Everyone wins!";
  return winnersLine(seatNames, seats, together ? "win" : "tie");
}

export const sounds: MoveSounds = (before, after) => {
  const standings = after.progress?.standings;
  if (standings && !before.progress?.standings) {
    const mine = standings.find(({ seat }) => seat === after.you?.seat);
    play(!mine || mine.won ? "win" : "lose");
  } else if (isMyTurn(after) && !isMyTurn(before)) {
    play("turn");
  } else if (!after.you && !standings) {
    play("card");
  }
};

function isMyTurn({ you, progress }: RoomView): boolean {
  return !!you && !!progress?.waitingFor.includes(you.seat);
}
