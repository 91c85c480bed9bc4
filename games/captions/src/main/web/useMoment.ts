import { play } from "parlor/kit";
import { useEffect, useReducer, useRef } from "preact/hooks";
import { type Moment, momentAt } from "./timeline";
import type { Contest } from "./wire";

/** Follows a reveal and sounds each of its beats, but for the one that a reload lands in. */
export function useMoment({ view: { clock, arrivedAt }, table }: Contest): Moment | undefined {
  const [, redraw] = useReducer<number, unknown>((count) => count + 1, 0);
  const elapsed = clock
    ? clock.totalMillis - clock.remainingMillis + performance.now() - arrivedAt
    : Infinity;
  const moment = table.phase === "revealing" ? momentAt(table.spotlights, elapsed) : undefined;

  useEffect(() => {
    if (moment?.lasts === undefined) return;
    const timer = setTimeout(redraw, moment.lasts);
    return () => clearTimeout(timer);
  });

  const watching = useRef(false);
  useEffect(() => {
    if (moment && watching.current) sound(moment);
    watching.current = true;
  }, [moment?.spotlight?.place, moment?.beat]);
  return moment;
}

function sound({ spotlight, beat }: Moment): void {
  if (!spotlight) play("scores");
  else if (beat === "caption") play("trick");
  else if (beat === "votes") play("drumroll");
  else play(spotlight.place === 1 ? "win" : "right");
}
