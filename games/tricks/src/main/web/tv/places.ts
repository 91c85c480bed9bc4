import type { TrickTable } from "../wire";

/** Which way a seat lies from the middle, from −1 to 1. The first is at the bottom. */
export function directionOf({ seats }: TrickTable, seat: number) {
  const angle = (2 * Math.PI * seat) / seats.length;
  return { across: -Math.sin(angle), down: Math.cos(angle) };
}

/** Those who share a score: partners, or one player in a game without teams. */
export interface Side {
  seats: number[];
  score: number;
  /** The class that sets `--team`, in a game with teams. */
  colour?: "ours" | "theirs";
}

export function sidesOf({ seats, scores }: TrickTable): Side[] {
  const teamed = scores.length < seats.length;
  return scores.map((score, side) => ({
    seats: [...seats.keys()].filter((seat) => seat % scores.length === side),
    score,
    colour: teamed ? (side === 0 ? "ours" : "theirs") : undefined,
  }));
}
