/** In a game of partnerships, opposite seats are one team. */
export function teamOf(seat: number): number {
  return seat % 2;
}
