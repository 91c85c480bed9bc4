/** In a game of partnerships, opposite seats are one team. */
export function teamOf(seat: number): number {
  return seat % 2;
}

/** The sides of a table for four, clockwise from the bottom. */
export const SIDES = ["south", "west", "north", "east"] as const;
