import "./guesswhat.css";
import "./tv.css";
import { classes, GameOver, RoundBar, useNews, useRoom } from "parlor/kit";
import { AnswerBoard, QuestionBoard, TitleBoard } from "./Board";
import { newsOf, roundLabelOf, verdictOf } from "./commentary";
import { Finale } from "./Finale";
import { Intermission } from "./Intermission";
import { Misses } from "./Misses";
import { phaseOf } from "./phase";
import { CROWD, Scoreboard } from "./Scoreboard";
import { type Show, useShow } from "./useQuiz";

/** The show as the whole room sees it, even where the screen belongs to the game master. */
export function Tv() {
  const seen = useShow();
  const { info } = useRoom();
  const show = seen && { ...seen, you: undefined, cast: { nameOf: seen.cast.nameOf } };
  useNews(show ? newsOf(show) : []);
  if (!show) return null;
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
        <h1 class="unseen">Guess What</h1>
        <RoundBar label={roundLabelOf(show.table)} view={show.view} />
        <Scene {...show} />
      </div>
      <Scoreboard table={show.table} cast={show.cast} seats={info.seats} />
    </div>
  );
}

function Scene(show: Show) {
  const { table, cast } = show;
  const { lastRound } = table;
  const phase = phaseOf(table);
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
      <GameOver>
        {lastRound && (
          <p class="aside">
            The last answer was <b dir="auto">{lastRound.riddle.answer}</b>.{" "}
            {verdictOf(lastRound, cast)}
          </p>
        )}
        <Finale table={table} cast={cast} />
      </GameOver>
    );
  }
  return (
    <>
      {lastRound ? <AnswerBoard round={lastRound} cast={cast} /> : <TitleBoard />}
      <Intermission {...show} />
    </>
  );
}
