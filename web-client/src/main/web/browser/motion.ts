import { preferences } from "./preferences";

const PACES = { slow: 1.5, normal: 1, fast: 0.55 };

export const reducedMotionQuery = matchMedia("(prefers-reduced-motion: reduce)");

/** Whether things should change in place. A stylesheet asks `[data-motion="full"]` instead. */
export function prefersReducedMotion(): boolean {
  const { motion } = preferences.value;
  return motion === "device" ? reducedMotionQuery.matches : motion === "reduced";
}

/** A duration at the chosen speed. A stylesheet multiplies by `--pace` instead. */
export function paced(duration: number): number {
  return duration * PACES[preferences.value.speed];
}
