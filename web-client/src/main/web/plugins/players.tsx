import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { PastGame, RoomInfo } from "protocol";
import { nameAt } from "../features/history/wording";
import type { SeatNames } from "../kit/seatNames";
import type { Progress } from "../net/wire";
import { occupantOf, playerNameOf } from "../room/session";
import { Avatar } from "../ui";

export interface Player {
  seat: number;
  name: string;
  bot: boolean;
}

/** The players of the match on show, in the order of their seats. */
export const Players = createContext<Player[]>([]);

/** This match's players, even if they have left or someone else has sat down since. */
export function playersInRoom({ seats }: RoomInfo, progress?: Progress): Player[] {
  return seats
    .filter(
      (each) =>
        progress?.standings?.some(({ seat }) => seat === each.seat) ??
        (each.playedBy || occupantOf(each)),
    )
    .map((each) => ({
      seat: each.seat,
      name: each.playedByBot ?? playerNameOf(each),
      bot: !!(
        each.playedByBot ||
        ((each.playedBy ?? each.user)?.bot ?? (each.bot && !each.playedBy))
      ),
    }));
}

export function playersInHistory({ seats }: PastGame): Player[] {
  return seats.map((each) => ({
    seat: each.seat,
    name: nameAt(each),
    bot: !!(each.user ? each.user.bot : each.bot),
  }));
}

export function seatNamesOf(players: Player[], mySeat?: number): SeatNames {
  const nameOf = (seat: number) => players.find((each) => each.seat === seat)?.name ?? "Somebody";
  return { mySeat, nameOf };
}

export function SeatAvatar({ seat }: { seat: number }) {
  const player = useContext(Players).find((each) => each.seat === seat);
  return player ? <Avatar name={player.name} bot={player.bot} /> : null;
}
