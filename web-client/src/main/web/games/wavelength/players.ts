import { useRef } from "preact/hooks";
import { useRoom } from "../../rooms/room";

export interface Player {
  seat: number;
  name: string;
  isMe: boolean;
  away: boolean;
  /** The class that sets this player's colour. */
  side: "ours" | "theirs";
}

export type Players = [Player, Player];

/** Both players, the viewer first. Whoever leaves keeps their name in the summary. */
export function usePlayers(mySeat: number | undefined): Players {
  const { info } = useRoom();
  const names = useRef<(string | undefined)[]>([]).current;

  function player(seat: number, side: Player["side"]): Player {
    const { user, online } = info.seats[seat] ?? {};
    if (user && (info.status === "playing" || !names[seat])) names[seat] = user.name;
    const name = names[seat] ?? `Player ${seat + 1}`;
    return { seat, name, isMe: seat === mySeat, away: !online, side };
  }

  const first = mySeat ?? 0;
  return [player(first, "ours"), player(1 - first, "theirs")];
}

/** Isolated, so that right-to-left text cannot reorder the sentence around it. */
export function isolated(text: string | undefined): string {
  return `\u2068${text ?? ""}\u2069`;
}

export function labelOf({ isMe, name }: Player): string {
  return isMe ? "You" : isolated(name);
}
