import "./board.css";
import "./curtains.css";
import type { Cast } from "parlor/kit";
import { Avatar, classes, Headline, listed } from "parlor/kit";
import type { ComponentChildren } from "preact";
import type { GuessWhatRound } from "protocol";
import { allowanceOf, askerOf, verdictOf } from "./commentary";
import { lengthOf } from "./lettering";
import type { Show } from "./useQuiz";

export const QUESTION_ID = "gw-question";

const CONFETTI = Array.from({ length: 24 }, (_, index) => index);

/** The sign with bulbs all round it, at the centre of the stage. */
function Board({ kind, children }: { kind: string; children: ComponentChildren }) {
  return (
    <div class={classes("gw-board", kind)}>
      <div class="gw-board-face">{children}</div>
    </div>
  );
}

export function Art() {
  return (
    <div class="gw-art" aria-hidden="true">
      <Board kind="title">?</Board>
    </div>
  );
}

export function TitleBoard() {
  return <Board kind="title">Guess What?</Board>;
}

export function QuestionBoard({ table, cast }: Show) {
  const { question = "" } = table;
  return (
    <Board kind="question">
      <small class="party-caption gw-asker">{askerOf(table, cast)}</small>
      <Headline id={QUESTION_ID} look={`gw-big ${lengthOf(question)}`}>
        {question}
      </Headline>
    </Board>
  );
}

/** The answer, behind curtains that part, and then who found it. */
export function AnswerBoard({ round, cast }: { round: GuessWhatRound; cast: Cast }) {
  const { riddle, rightGuess, points } = round;
  return (
    <section class="gw-reveal" aria-label="Last round">
      <Board kind={rightGuess ? "answer won" : "answer"}>
        <p class={`gw-asked ${lengthOf(riddle.question)}`} dir="auto">
          {riddle.question}
        </p>
        <Headline look={`gw-big ${lengthOf(riddle.answer.repeat(3))}`}>{riddle.answer}</Headline>
        {riddle.alsoAccepted.length > 0 && (
          <p class="gw-asked">Also right: {listed(riddle.alsoAccepted)}</p>
        )}
        <span class="gw-curtains" aria-hidden="true">
          <span>The answer is…</span>
        </span>
      </Board>
      <p class="gw-verdict">
        {rightGuess && <Avatar name={cast.nameOf(rightGuess.seat)} />}
        <span>{verdictOf(round, cast)}</span>
        {rightGuess && <b class="gw-points">+{points}</b>}
      </p>
      {round.allowed && <p class="gw-allowance">{allowanceOf(round, cast)}</p>}
      {rightGuess && (
        <span class="gw-confetti" aria-hidden="true">
          {CONFETTI.map((piece) => (
            <span key={piece} style={{ "--piece": piece, "--reach": 5 + ((piece * 7) % 6) }} />
          ))}
        </span>
      )}
    </section>
  );
}
