import type { Move } from "parlor/kit";
import type { CardMove, Play } from "./wire";

export function hasCard(move: Move): move is CardMove {
  return "card" in move;
}

export function isPlay(move: Move): move is Play {
  return move.type === "play";
}
