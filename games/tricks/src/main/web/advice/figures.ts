import type { MoveValue } from "protocol";

/**
 * Writes the values and costs of these choices, all to the same decimal place. It never rounds: the
 * server has, and a second rounding would part a cost from the gap that it stands for.
 */
export function writerFor(choices: MoveValue[]): (points: number) => string {
  const inTenths = choices.every(({ points }) => Number(points.toFixed(1)) === points);
  return (points) => points.toFixed(inTenths ? 1 : 2).replace("-", "−");
}
