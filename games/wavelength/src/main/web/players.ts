import type { Shown } from "parlor/kit";
import { type Cast, labelOf } from "parlor/kit";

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

/** What each part of the stage draws from. */
export type Duet = Shown<"wavelength"> & { players: Players };

/** Both players, the viewer first. */
export function playersOf(cast: Cast): Players {
  const player = (seat: number, side: Player["side"]): Player => ({
    seat,
    name: cast.nameOf(seat),
    label: labelOf(cast, seat),
    isMe: seat === cast.mySeat,
    side,
  });
  const first = cast.mySeat ?? 0;
  return [player(first, "ours"), player(1 - first, "theirs")];
}
