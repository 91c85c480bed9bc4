import "./misses.css";
import { classes, labelOf, type SeatNames } from "parlor/kit";
import type { GuessWhatGuess } from "./wire";

const KINDS = {
  wrong: { label: "Wrong guesses", tag: undefined },
  close: { label: "Close guesses", tag: "Close" },
  late: { label: "Right, but not first", tag: "Not first" },
};

interface MissesProps {
  guesses: GuessWhatGuess[];
  seatNames: SeatNames;
  kind?: keyof typeof KINDS;
}

/** Guesses of one kind that did not score, the latest first. */
export function Misses({ guesses, seatNames, kind = "wrong" }: MissesProps) {
  const { label, tag } = KINDS[kind];
  return (
    <ul class="gw-misses wrapping" aria-label={label}>
      {[...guesses].reverse().map(({ seat, text }) => (
        <li key={`${seat} ${text}`} class={classes(seat === seatNames.mySeat && "mine")}>
          <bdi class="clipped">{labelOf(seatNames, seat)}</bdi>{" "}
          {tag ? (
            <>
              <span dir="auto">{text}</span> <small class="gw-tag">{tag}</small>
            </>
          ) : (
            <s dir="auto">{text}</s>
          )}
        </li>
      ))}
    </ul>
  );
}
