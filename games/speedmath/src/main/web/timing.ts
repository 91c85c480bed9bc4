import type { TimedView } from "parlor/kit";
import { useLayoutEffect, useMemo, useReducer, useRef } from "preact/hooks";
import type { SpeedMathTable } from "./wire";

/** One unbroken run of the race's clock, on the `performance.now()` scale. */
export interface Timing {
  run: string;
  beginsAt: number;
  endsAt: number;
  durationMillis: number;
}

/** The seconds of the countdown, then "racing", then "finished" while the last answers travel. */
export type Phase = number | "racing" | "finished";

/** A view can only be late, so the earliest end that any has implied is the truest. */
export function useTiming(view: TimedView, table: SpeedMathTable, matchId?: string) {
  const best = useRef<Timing>();
  return useMemo(() => {
    if (!view.clock) return best.current;
    const closesAt = view.arrivedAt + view.clock.remainingMillis;
    const implied = {
      run: `${matchId} ${table.resumptions}`,
      beginsAt: closesAt - view.clock.totalMillis,
      endsAt: closesAt - table.graceMillis,
      durationMillis: table.durationMillis,
    };
    if (best.current?.run !== implied.run || implied.endsAt < best.current.endsAt) {
      best.current = implied;
    }
    return best.current;
  }, [view]);
}

export function phaseNow({ beginsAt, endsAt }: Timing): Phase {
  const now = performance.now();
  if (now < beginsAt) return Math.ceil((beginsAt - now) / 1000);
  return now < endsAt ? "racing" : "finished";
}

export function elapsedNow({ beginsAt, endsAt, durationMillis }: Timing): number {
  return durationMillis - (endsAt - Math.max(beginsAt, performance.now()));
}

/** The phase; the component is drawn again as it changes. */
export function usePhase(timing: Timing): Phase {
  const [, redraw] = useReducer<number, unknown>((count) => count + 1, 0);
  const phase = phaseNow(timing);
  useLayoutEffect(() => {
    if (phase === "finished") return;
    const changesAt = phase === "racing" ? timing.endsAt : timing.beginsAt - (phase - 1) * 1000;
    const timer = setTimeout(redraw, Math.ceil(changesAt - performance.now()));
    return () => clearTimeout(timer);
  });
  return phase;
}
