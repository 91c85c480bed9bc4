import {
  Button,
  classes,
  DialogButton,
  EndGameDialog,
  GameOver,
  RoomPrompt,
  RoundBar,
  Stage,
  useRoom,
} from "parlor/kit";
import { AnswerBoard, LatestBoard, QuestionBoard } from "./Board";
import { Intermission } from "./Bulbs";
import { Choices } from "./Choices";
import { announcementsOf, OUT_OF_ATTEMPTS, overruleNoteOf, roundLabelOf } from "./commentary";
import { Finale } from "./Finale";
import { GuessForm } from "./GuessForm";
import { Misses } from "./Misses";
import { Overrule } from "./Overrule";
import { PackReveal } from "./PackReveal";
import { QuestionEditor, Secret } from "./QuestionEditor";
import { useUnaskedDraft } from "./question";
import { RoundsOfMatch } from "./Rounds";
import { Scoreboard } from "./Scoreboard";
import { phaseOf, type Quiz, useQuiz } from "./useQuiz";
import type { GuessWhatMove } from "./wire";

export function Match() {
  const quiz = useQuiz();
  const { info, isHost } = useRoom();
  if (!quiz) return null;
  const { view, table, you, seatNames } = quiz;
  const phase = phaseOf(table);
  const between = phase === "asking" || phase === "ready";
  return (
    <Stage
      className={classes("gw-studio", quiz.revealing && "revealing")}
      scene={between || phase}
      announcements={announcementsOf(quiz)}
    >
      <div class="gw-floor">
        <div class="gw-stage stack">
          <RoundBar label={roundLabelOf(table)} view={view} resting={phase === "revealing"}>
            {isHost && between && table.lastRound && (
              <DialogButton
                kind="quiet"
                small
                dialog={(close) => <EndGameDialog onClose={close} />}
              >
                Finish
              </DialogButton>
            )}
            {!you && phase !== "over" && <small class="muted">Watching</small>}
          </RoundBar>
          {phase === "guessing" && <Guessing key={table.roundNumber} {...quiz} />}
          {between && <BetweenRounds {...quiz} />}
          {phase === "revealing" && <PackReveal {...quiz} />}
          {phase === "reviewing" && <Reviewing {...quiz} />}
          {phase === "over" && <Over {...quiz} />}
        </div>
        <Scoreboard table={quiz.standings} seatNames={seatNames} seats={info.seats} />
        {phase === "over" && <RoundsOfMatch key={info.matchId} seatNames={seatNames} />}
      </div>
    </Stage>
  );
}

function Guessing(quiz: Quiz) {
  const { table, you, seatNames } = quiz;
  if (table.choices) {
    return (
      <>
        <QuestionBoard {...quiz} />
        <Choices choices={table.choices} you={you} />
        {you?.choice && (
          <p class="aside">Locked in. The sooner a right answer, the more it scores.</p>
        )}
        <RoomPrompt>{null}</RoomPrompt>
      </>
    );
  }
  const own = (texts: string[] = []) => texts.map((text) => ({ seat: you?.seat ?? 0, text }));
  const wrong = table.wrongGuesses.length > 0 ? table.wrongGuesses : own(you?.wrongGuesses);
  return (
    <>
      <QuestionBoard {...quiz} />
      {you?.asked && <GuessForm table={table} you={you} />}
      {you?.riddle && <Secret riddle={you.riddle} />}
      {you && !you.asked && !you.riddle && <p class="gw-intermission">{OUT_OF_ATTEMPTS}</p>}
      <RoomPrompt>{null}</RoomPrompt>
      {you?.riddle ? (
        <Overrule
          acceptable={you.acceptable}
          step={you.step}
          seatNames={seatNames}
          note={overruleNoteOf(quiz)}
        />
      ) : (
        <>
          <Misses kind="close" guesses={own(you?.closeGuesses)} seatNames={seatNames} />
          <Misses guesses={wrong} seatNames={seatNames} />
        </>
      )}
      <KeptQuestion {...quiz} />
    </>
  );
}

function BetweenRounds(quiz: Quiz) {
  const { you, seatNames } = quiz;
  return (
    <>
      <LatestBoard {...quiz} />
      {you?.asked ? <QuestionEditor you={you} /> : <Intermission {...quiz} />}
      {you && you.acceptable.length > 0 && (
        <Overrule
          acceptable={you.acceptable}
          step={you.step}
          seatNames={seatNames}
          note={overruleNoteOf(quiz)}
        />
      )}
      {!you?.asked && <KeptQuestion {...quiz} />}
      <RoomPrompt>{null}</RoomPrompt>
    </>
  );
}

/** After the last round, its game master has a moment to accept a guess. */
function Reviewing(quiz: Quiz) {
  const { table, you, seatNames } = quiz;
  const { move } = useRoom<GuessWhatMove>();
  return (
    <>
      {table.lastRound && <AnswerBoard round={table.lastRound} seatNames={seatNames} />}
      {you && you.seat === table.master ? (
        <Overrule
          acceptable={you.acceptable}
          step={you.step}
          seatNames={seatNames}
          note={overruleNoteOf(quiz)}
        >
          <Button onClick={() => move(you.step, { type: "finish" })}>Show the final scores</Button>
        </Overrule>
      ) : (
        <Intermission {...quiz} />
      )}
    </>
  );
}

/** Reassures someone whose turn passed on while they were writing. */
function KeptQuestion(quiz: Quiz) {
  return useUnaskedDraft(quiz) && quiz.you && !quiz.you.riddle ? (
    <small class="gw-note aside">The question you were writing is kept for your next turn.</small>
  ) : null;
}

function Over({ table, seatNames, revealing }: Quiz) {
  return (
    <>
      {revealing && table.lastRound && (
        <AnswerBoard round={table.lastRound} seatNames={seatNames} />
      )}
      <GameOver>
        <Finale table={table} seatNames={seatNames} />
      </GameOver>
    </>
  );
}
