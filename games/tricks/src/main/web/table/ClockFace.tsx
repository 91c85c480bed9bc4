import { classes, LONG_CLOCK_MILLIS, roughly, useAnnouncement } from "parlor/kit";
import { useEffect, useState } from "preact/hooks";
import type { TurnClock } from "../pacing/scenes";

const TICK_MILLIS = 100;
const LONG_TICK_MILLIS = 10_000;
const URGENT_SECONDS = 5;
/** Early enough to be heard and acted on. */
const WARNING_SECONDS = 10;

/** The time left for a turn, in a ring that runs down. */
export function ClockFace({ clock, mine }: { clock: TurnClock; mine: boolean }) {
  const [, setTicks] = useState(0);
  // While a reveal is being allowed for, more than the total is left, and the clock stands full.
  const left = Math.max(0, Math.min(clock.totalMillis, clock.endsAt - performance.now()));
  const long = left > LONG_CLOCK_MILLIS;
  useEffect(() => {
    const timer = setInterval(
      () => setTicks((ticks) => ticks + 1),
      long ? LONG_TICK_MILLIS : TICK_MILLIS,
    );
    return () => clearInterval(timer);
  }, [long]);

  const seconds = Math.ceil(left / 1000);
  useAnnouncement(mine && seconds <= WARNING_SECONDS ? "Your time is nearly up." : undefined);
  return (
    <span
      class={classes(
        "clock-face tabular centring",
        seconds <= URGENT_SECONDS && "urgent",
        long && "long",
      )}
      style={{ "--left": left / clock.totalMillis }}
      role="timer"
      aria-label={long ? "Time left" : "Seconds left"}
    >
      {long ? roughly(left).replace(" ", "").replace("min", "m") : seconds}
    </span>
  );
}
