import type { CardGame } from "./CardGame";
import type { TrickTable } from "./wire";

export interface Placing {
  team: number;
  score: number;
  /** From 1. Equal scores share a place. */
  place: number;
}

/** The teams, best first. */
export function placingsOf(
  { lowestWins }: Pick<CardGame<TrickTable>, "lowestWins">,
  scores: number[],
): Placing[] {
  const beats = (one: number, other: number) => (lowestWins ? one < other : one > other);
  return scores
    .map((score, team) => ({
      team,
      score,
      place: 1 + scores.filter((other) => beats(other, score)).length,
    }))
    .sort((one, other) => one.place - other.place);
}
