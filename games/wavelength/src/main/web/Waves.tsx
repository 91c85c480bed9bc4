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

/** Two players' words on their waves, as a picture. */
export function WordPair({ words, matched }: { words: [string, string]; matched?: boolean }) {
  return (
    <div class={classes("wl-art fill row after-dark", matched && "matched")} aria-hidden="true">
      <Waves tuning={matched ? "locked" : "searching"} strong={[true, true]} />
      <span class="ours">{words[0]}</span>
      <span class="theirs">{words[1]}</span>
    </div>
  );
}

export function Art() {
  return <WordPair words={["sun", "sand"]} />;
}
