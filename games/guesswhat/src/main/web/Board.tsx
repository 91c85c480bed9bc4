import "./board.css";
import "./curtains.css";
import { Avatar, Burst, classes, Headline, listed, Report, type SeatNames } from "parlor/kit";
import type { ComponentChildren } from "preact";
import { allowanceOf, askerOf, verdictOf } from "./commentary";
import { lengthOf } from "./question";
import type { Quiz } from "./useQuiz";
import type { GuessWhatRound } from "./wire";

export const QUESTION_ID = "gw-question";

/** The sign with bulbs all round it, at the centre of the stage. */
function Board({ kind, children }: { kind: string; children: ComponentChildren }) {
  return (
    <div class={classes("gw-board", kind)}>
      <div class="gw-board-face one-column">{children}</div>
    </div>
  );
}

/** Between rounds: the last answer, or before there is one, the title. */
export function LatestBoard({ table: { lastRound }, seatNames }: Quiz) {
  if (!lastRound) return <Board kind="title">Guess What?</Board>;
  return <AnswerBoard round={lastRound} seatNames={seatNames} />;
}

export function QuestionBoard({ table, seatNames }: Quiz) {
  const { question = "" } = table;
  return (
    <Board kind="question">
      <small class="party-caption gw-asker">{askerOf(table, seatNames)}</small>
      <Headline id={QUESTION_ID} className={`gw-big ${lengthOf(question)}`}>
        {question}
      </Headline>
      {table.master !== undefined && table.master !== seatNames.mySeat && (
        <Report caption={question} what="this question" />
      )}
    </Board>
  );
}

/** The answer, behind curtains that part, and then who found it. */
export function AnswerBoard({ round, seatNames }: { round: GuessWhatRound; seatNames: SeatNames }) {
  const { riddle, rightGuess, points } = round;
  const missed = round.picks?.some((pick) => pick.seat === seatNames.mySeat && pick.points === 0);
  return (
    <section class="gw-reveal" aria-label="Last round">
      <Board kind={rightGuess ? "answer won" : "answer"}>
        <p class={`gw-asked ${lengthOf(riddle.question)}`} dir="auto">
          {riddle.question}
        </p>
        <Headline className={`gw-big ${lengthOf(riddle.answer.repeat(3))}`}>
          {riddle.answer}
        </Headline>
        {/* A pack lists misspellings too, which are nothing to show off. */}
        {riddle.alsoAccepted.length > 0 && !riddle.category && (
          <p class="gw-asked">Also right: {listed(riddle.alsoAccepted)}</p>
        )}
        <span class="gw-curtains" aria-hidden="true">
          <span>The answer is…</span>
        </span>
      </Board>
      <p class="gw-verdict row">
        {rightGuess && !round.picks && <Avatar name={seatNames.nameOf(rightGuess.seat)} />}
        <span>{verdictOf(round, seatNames)}</span>
        {rightGuess && !round.picks && <b class="gw-points">+{points}</b>}
      </p>
      {round.allowed && <p class="gw-allowance aside">{allowanceOf(round, seatNames)}</p>}
      {rightGuess && !missed && <Burst />}
    </section>
  );
}
