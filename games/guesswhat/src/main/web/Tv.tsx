import "./tv.css";
import { classes, GameOver, RoundBar, useAnnouncements, useRoom } from "parlor/kit";
import { LatestBoard, QuestionBoard } from "./Board";
import { Intermission } from "./Bulbs";
import { Choices, Picks } from "./Choices";
import { announcementsOf, roundLabelOf, verdictOf } from "./commentary";
import { Finale } from "./Finale";
import { Misses } from "./Misses";
import { CROWD, Scoreboard } from "./Scoreboard";
import { phaseOf, type Quiz, useQuiz } from "./useQuiz";

/** The show as the whole room sees it, even where the screen belongs to the game master. */
export function Tv() {
  const seen = useQuiz();
  const { info } = useRoom();
  const quiz = seen && { ...seen, you: undefined, seatNames: { nameOf: seen.seatNames.nameOf } };
  useAnnouncements(quiz ? announcementsOf(quiz) : []);
  if (!quiz) return null;
  const crowded = quiz.table.players.length >= CROWD;
  return (
    <div
      class={classes(
        "gw-studio gw-tv after-dark",
        quiz.revealing && "revealing",
        crowded && "crowded",
      )}
    >
      <div class="gw-stage stack">
        <h1 class="unseen">Guess What</h1>
        <RoundBar
          label={roundLabelOf(quiz.table)}
          view={quiz.view}
          resting={quiz.table.phase === "revealing"}
        />
        <Scene {...quiz} />
      </div>
      <Scoreboard table={quiz.standings} seatNames={quiz.seatNames} seats={info.seats} />
    </div>
  );
}

function Scene(quiz: Quiz) {
  const { table, seatNames } = quiz;
  const { lastRound } = table;
  const phase = phaseOf(table);
  if (phase === "guessing") {
    return (
      <>
        <QuestionBoard {...quiz} />
        {table.choices ? (
          <Choices choices={table.choices} />
        ) : (
          <Misses guesses={table.wrongGuesses} seatNames={seatNames} />
        )}
      </>
    );
  }
  if (phase === "over") {
    return (
      <GameOver>
        {lastRound && !table.pack && (
          <p class="aside">
            The last answer was <b dir="auto">{lastRound.riddle.answer}</b>.{" "}
            {verdictOf(lastRound, seatNames)}
          </p>
        )}
        <Finale table={table} seatNames={seatNames} />
      </GameOver>
    );
  }
  return (
    <>
      <LatestBoard {...quiz} />
      {lastRound && <Picks round={lastRound} seatNames={seatNames} />}
      {(!table.pack || table.held) && <Intermission {...quiz} />}
    </>
  );
}
