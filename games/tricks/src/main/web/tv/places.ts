import type { TrickTable } from "../wire";

/** Which way a seat lies from the middle, from −1 to 1. The first is at the bottom. */
export function directionOf({ seats }: TrickTable, seat: number) {
  const angle = (2 * Math.PI * seat) / seats.length;
  return { across: -Math.sin(angle), down: Math.cos(angle) };
}
