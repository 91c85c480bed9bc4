import "./misses.css";
import type { GuessWhatGuess } from "protocol";
import { classes } from "../../lib/text";
import { type Cast, labelOf } from "../../party/cast";

/** Wrong guesses, the latest first. */
export function Misses({ guesses, cast }: { guesses: GuessWhatGuess[]; cast: Cast }) {
  return (
    <ul class="gw-misses" aria-label="Wrong guesses">
      {[...guesses].reverse().map(({ seat, text }) => (
        <li key={`${seat} ${text}`} class={classes(seat === cast.mySeat && "mine")}>
          <bdi class="clipped">{labelOf(cast, seat)}</bdi> <s dir="auto">{text}</s>
        </li>
      ))}
    </ul>
  );
}
