import type { RoundLogUnion } from "protocol";
import type { RecapProps } from "../GameModule";
import { verdictOf } from "./commentary";
import { Finale } from "./Finale";
import { Misses } from "./parts";
import { Scoreboard } from "./Scoreboard";
import type { Cast } from "./show";

export function Recap({ table, rounds, ...cast }: RecapProps) {
  if (table.game !== "guesswhat") return null;
  return (
    <div class="gw-studio gw-recap after-dark">
      <Finale table={table} cast={cast} />
      <Scoreboard table={table} cast={cast} />
      <Rounds rounds={rounds} cast={cast} />
    </div>
  );
}

/** Every question with its answer and guesses, in the order they were asked. */
export function Rounds({ rounds, cast }: { rounds: RoundLogUnion[]; cast: Cast }) {
  return (
    <ol class="gw-rounds" aria-label="Rounds">
      {rounds
        .filter((round) => round.game === "guesswhat")
        .map((round) => (
          <li key={round.number}>
            <small class="gw-caption">
              Round {round.number} · <bdi>{cast.nameOf(round.master)}</bdi>
            </small>
            <p dir="auto">{round.riddle.question}</p>
            <p>
              <b dir="auto">{round.riddle.answer}</b>{" "}
              <small class="muted">
                <bdi>{verdictOf(round, cast)}</bdi>
              </small>
            </p>
            <Misses guesses={round.wrongGuesses} cast={cast} />
          </li>
        ))}
    </ol>
  );
}
