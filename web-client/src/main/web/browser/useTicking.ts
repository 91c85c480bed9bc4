import { useEffect } from "preact/hooks";
import { play } from "./audio";

const SECONDS_TICKED = [5, 4, 3, 2, 1];

/** Ticks through the last seconds before a time on the `performance.now()` scale. */
export function useTicking(endsAt: number | undefined): void {
  useEffect(() => {
    if (endsAt === undefined) return;
    const timers = SECONDS_TICKED.map((seconds) => endsAt - seconds * 1000 - performance.now())
      .filter((wait) => wait > 0)
      .map((wait) => setTimeout(() => play("tick"), wait));
    return () => timers.forEach(clearTimeout);
  }, [endsAt]);
}
