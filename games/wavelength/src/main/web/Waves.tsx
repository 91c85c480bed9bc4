import "./waves.css";
import { classes } from "parlor/kit";

/** Twelve periods, twice the width shown, so that sliding by half of it loops without a seam. */
const SINE = `M0 0${"c18.2 -58 31.8 -58 50 0s31.8 58 50 0".repeat(12)}`;

interface WavesProps {
  tuning: "searching" | "locked" | "lost";
  /** For each player, whether their signal is at full strength. */
  strong: boolean[];
}

/** A wave for each player: apart while they search, one when they win, and flat when they lose. */
export function Waves({ tuning, strong }: WavesProps) {
  return (
    <div class={`wl-waves ${tuning}`} aria-hidden="true">
      {["ours", "theirs"].map((side, index) => (
        <div key={side} class={classes("wl-wave", side, strong[index] && "strong")}>
          <svg viewBox="0 -50 1200 100" preserveAspectRatio="none" aria-hidden="true">
            <path d={SINE} />
          </svg>
        </div>
      ))}
    </div>
  );
}

export function Art() {
  return (
    <div class="wl-art fill row after-dark" aria-hidden="true">
      <Waves tuning="searching" strong={[true, true]} />
      <span class="ours">sun</span>
      <span class="theirs">sand</span>
    </div>
  );
}
