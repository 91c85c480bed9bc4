import "./guesswhat.css";
import "./tv.css";
import { classes } from "../../lib/text";
import { PlayAgain } from "../../rooms/PlayAgain";
import { useRoom } from "../../rooms/room";
import { AnswerBoard, QuestionBoard, TitleBoard } from "./Board";
import { verdictOf } from "./commentary";
import { Finale } from "./Finale";
import { Intermission, Misses, RoundBar } from "./parts";
import { Scoreboard } from "./Scoreboard";
import { type Show, useShow } from "./show";

/** From this many players on, the scores are set smaller. */
const CROWD = 11;

/** The show as the whole room sees it, even where the screen belongs to the game master. */
export function Tv() {
  const seen = useShow();
  const { info } = useRoom();
  if (!seen) return null;
  const show = { ...seen, you: undefined, cast: { nameOf: seen.cast.nameOf } };
  const crowded = show.table.players.length >= CROWD;
  return (
    <div
      class={classes(
        "gw-studio gw-tv after-dark",
        show.revealing && "revealing",
        crowded && "crowded",
      )}
    >
      <div class="gw-stage">
        <RoundBar {...show} />
        <Scene {...show} />
      </div>
      <Scoreboard table={show.table} cast={show.cast} seats={info.seats} />
    </div>
  );
}

function Scene(show: Show) {
  const { table, cast } = show;
  const { phase, lastRound } = table;
  if (phase === "guessing") {
    return (
      <>
        <QuestionBoard {...show} />
        <Misses guesses={table.wrongGuesses} cast={cast} />
      </>
    );
  }
  if (phase === "over") {
    return (
      <section class="gw-over" aria-label="Game over">
        {lastRound && (
          <p class="aside">
            The last answer was <b dir="auto">{lastRound.riddle.answer}</b>.{" "}
            <bdi>{verdictOf(lastRound, cast)}</bdi>
          </p>
        )}
        <Finale table={table} cast={cast} />
        <PlayAgain />
      </section>
    );
  }
  return (
    <>
      {lastRound ? <AnswerBoard round={lastRound} cast={cast} /> : <TitleBoard />}
      <Intermission {...show} />
    </>
  );
}
