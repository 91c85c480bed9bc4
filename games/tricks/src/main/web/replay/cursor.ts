import type { HandOf } from "../CardGame";
import { milestonesOf } from "./positions";

/**
 * A moment in a match: just after move `move` of hand `hand`. Both count from 1; move 0 is the
 * deal.
 */
export interface Cursor {
  hand: number;
  move: number;
}

export type Stride = "move" | "trick" | "hand";

type Hands = HandOf[];

export function lastMoveOf(hands: Hands, number: number): number {
  const hand = hands[number - 1];
  return (hand && milestonesOf(hand).at(-1)) ?? 0;
}

/** The cursor that is nearest to what an address asks for. */
export function nearestCursor(hands: Hands, asked: Cursor): Cursor {
  const hand = within(asked.hand, 1, hands.length);
  return { hand, move: within(asked.move, 0, lastMoveOf(hands, hand)) };
}

function within(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(Math.trunc(value) || 0, most));
}

/** Where the trick, or the bidding, that the move at this cursor belongs to began. */
export function trickStart(hands: Hands, { hand, move }: Cursor): Cursor {
  const earlier = stopsIn(hands, hand, "trick").filter((at) => at < move);
  return { hand, move: earlier.at(-1) ?? 0 };
}

/** Where one stride leads, running on into the next hand or back into the last. */
export function stepFrom(
  hands: Hands,
  { hand, move }: Cursor,
  stride: Stride,
  direction: 1 | -1,
): Cursor | undefined {
  const stops = stopsIn(hands, hand, stride);
  const stop =
    direction > 0 ? stops.find((at) => at > move) : stops.filter((at) => at < move).at(-1);
  if (stop !== undefined) return { hand, move: stop };
  const neighbour = hand + direction;
  const entry = stopsIn(hands, neighbour, stride).at(direction > 0 ? 0 : -1);
  if (entry !== undefined) return { hand: neighbour, move: entry };
  const end = lastMoveOf(hands, hand);
  return direction > 0 && move < end ? { hand, move: end } : undefined;
}

function stopsIn(hands: Hands, number: number, stride: Stride): number[] {
  const hand = hands[number - 1];
  if (!hand) return [];
  switch (stride) {
    case "move":
      return Array.from({ length: lastMoveOf(hands, number) + 1 }, (_, move) => move);
    case "trick":
      return milestonesOf(hand);
    case "hand":
      return [0];
  }
}
