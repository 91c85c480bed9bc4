import { labelOf, type SeatNames } from "parlor/kit";
import type { WavelengthMatch } from "./wire";

export interface Player {
  seat: number;
  name: string;
  /** "You", or the name. */
  label: string;
  isMe: boolean;
  /** The class that sets this player's colour. */
  side: "ours" | "theirs";
}

export type Players = [Player, Player];

/** The match, as every component of this game is given it. */
export type PairMatch = WavelengthMatch & { players: Players };

/** Both players, the viewer first. */
export function playersOf(seatNames: SeatNames): Players {
  const player = (seat: number, side: Player["side"]): Player => ({
    seat,
    name: seatNames.nameOf(seat),
    label: labelOf(seatNames, seat),
    isMe: seat === seatNames.mySeat,
    side,
  });
  const first = seatNames.mySeat ?? 0;
  return [player(first, "ours"), player(1 - first, "theirs")];
}
