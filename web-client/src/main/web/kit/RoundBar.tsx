import "./stage.css";
import type { ComponentChildren } from "preact";
import type { TimedView } from "../room/session/RoomSession";
import { Countdown } from "../ui";

interface RoundBarProps {
  label: string;
  view: TimedView;
  /** Set while the clock only counts down to the next round. */
  resting?: boolean;
  children?: ComponentChildren;
}

/** Which round it is, the clock while one runs, and then whatever the game adds. */
export function RoundBar({ label, view: { clock, arrivedAt }, resting, children }: RoundBarProps) {
  return (
    <div class="party-bar">
      <span class="party-caption">{label}</span>
      {clock && resting && <small>Next in</small>}
      {clock && (
        <Countdown
          key={resting}
          endsAt={arrivedAt + clock.remainingMillis}
          total={clock.totalMillis}
          calm={resting}
        />
      )}
      {children}
    </div>
  );
}
