import "./countdown.css";
import { useLayoutEffect, useState } from "preact/hooks";
import { useTicking } from "../browser/audio";
import { classes, LONG_CLOCK_MILLIS, roughly } from "../lib";
import type { RoomView } from "../net";
import { useAnnouncement } from "./Announcer";

const HURRY_SECONDS = 10;

type Timed = Pick<RoomView, "clock"> & { arrivedAt: number };

interface CountdownProps {
  /** On the `performance.now()` scale, which the device's date does not affect. */
  endsAt: number;
  total: number;
  /** Set for a wait that asks nothing of anyone, and so never warns. */
  calm?: boolean;
}

/** The seconds left, beside a bar that drains. It stands full while a reveal is allowed for. */
export function Countdown({ endsAt, total, calm }: CountdownProps) {
  const [seconds, setSeconds] = useState(total / 1000);
  useLayoutEffect(() => {
    let timer: number | undefined;
    const tick = () => {
      const left = endsAt - performance.now();
      setSeconds(Math.ceil(Math.max(0, Math.min(total, left)) / 1000));
      if (left > 0) timer = setTimeout(tick, left % 1000);
    };
    tick();
    return () => clearTimeout(timer);
  }, [endsAt, total]);
  useTicking(calm ? undefined : endsAt);

  const long = seconds * 1000 > LONG_CLOCK_MILLIS;
  const hurry = !calm && seconds <= HURRY_SECONDS;
  useAnnouncement(hurry && total > HURRY_SECONDS * 1000 ? "Time is nearly up." : undefined);
  return (
    <div class={classes("countdown tabular row", hurry && "hurry")}>
      <span class="countdown-fuse" style={{ "--left": (seconds * 1000) / total }} />
      <span role="timer" aria-label={long ? "Time left" : "Seconds left"}>
        {long ? roughly(seconds * 1000) : seconds}
      </span>
    </div>
  );
}

/** The countdown of a message from the server, if that has a clock. */
export function MessageClock({ of, calm }: { of?: Timed; calm?: boolean }) {
  if (!of?.clock) return null;
  const { remainingMillis, totalMillis } = of.clock;
  return <Countdown endsAt={of.arrivedAt + remainingMillis} total={totalMillis} calm={calm} />;
}
