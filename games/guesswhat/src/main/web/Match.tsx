import "./guesswhat.css";
import {
  Button,
  classes,
  EndGameDialog,
  GameOver,
  Interjection,
  RoundBar,
  Stage,
  useRoom,
} from "parlor/kit";
import { useState } from "preact/hooks";
import { AnswerBoard, QuestionBoard, TitleBoard } from "./Board";
import { newsOf, OUT_OF_ATTEMPTS, overruleNoteOf, roundLabelOf } from "./commentary";
import { Finale } from "./Finale";
import { GuessForm } from "./GuessForm";
import { Intermission } from "./Intermission";
import { Misses } from "./Misses";
import { Overrule } from "./Overrule";
import { phaseOf } from "./phase";
import { Desk } from "./QuestionEditor";
import { useUnaskedDraft } from "./question";
import { RoundsOfMatch } from "./Rounds";
import { Scoreboard } from "./Scoreboard";
import { Secret } from "./Secret";
import { type Show, useShow } from "./useQuiz";

export function Match() {
  const show = useShow();
  const { info, isHost } = useRoom();
  if (!show) return null;
  const { view, table, you, cast } = show;
  const phase = phaseOf(table);
  const between = phase === "asking" || phase === "ready";
  return (
    <Stage
      look={classes("gw-studio", show.revealing && "revealing")}
      scene={between || phase}
      news={newsOf(show)}
    >
      <div class="gw-floor">
        <div class="gw-stage">
          <RoundBar label={roundLabelOf(table)} view={view}>
            {isHost && between && table.lastRound && <Finish />}
            {!you && phase !== "over" && <small class="muted">Watching</small>}
          </RoundBar>
          {phase === "guessing" && <Guessing key={table.roundNumber} {...show} />}
          {between && <BetweenRounds {...show} />}
          {phase === "reviewing" && <Reviewing {...show} />}
          {phase === "over" && <Over {...show} />}
        </div>
        <Scoreboard table={table} cast={cast} seats={info.seats} />
        {phase === "over" && <RoundsOfMatch key={info.matchId} cast={cast} />}
      </div>
    </Stage>
  );
}

function Finish() {
  const [asking, setAsking] = useState(false);
  return (
    <>
      <Button kind="quiet" small onClick={() => setAsking(true)}>
        Finish
      </Button>
      {asking && <EndGameDialog onClose={() => setAsking(false)} />}
    </>
  );
}

function Guessing(show: Show) {
  const { table, you, cast } = show;
  const own = (texts: string[] = []) => texts.map((text) => ({ seat: you?.seat ?? 0, text }));
  const wrong = table.wrongGuesses.length > 0 ? table.wrongGuesses : own(you?.wrongGuesses);
  return (
    <>
      <QuestionBoard {...show} />
      {you?.asked && <GuessForm table={table} you={you} />}
      {you?.riddle && <Secret riddle={you.riddle} />}
      {you && !you.asked && !you.riddle && <p class="gw-intermission">{OUT_OF_ATTEMPTS}</p>}
      <Interjection>{null}</Interjection>
      {you?.riddle ? (
        <Overrule you={you} cast={cast} note={overruleNoteOf(show)} />
      ) : (
        <>
          <Misses kind="close" guesses={own(you?.closeGuesses)} cast={cast} />
          <Misses guesses={wrong} cast={cast} />
        </>
      )}
      <KeptQuestion {...show} />
    </>
  );
}

function BetweenRounds(show: Show) {
  const { table, you, cast } = show;
  return (
    <>
      {table.lastRound ? <AnswerBoard round={table.lastRound} cast={cast} /> : <TitleBoard />}
      {you?.asked ? <Desk you={you} /> : <Intermission {...show} />}
      {you && you.acceptable.length > 0 && (
        <Overrule you={you} cast={cast} note={overruleNoteOf(show)} />
      )}
      {!you?.asked && <KeptQuestion {...show} />}
      <Interjection>{null}</Interjection>
    </>
  );
}

/** After the last round, its game master has a moment to accept a guess. */
function Reviewing(show: Show) {
  const { table, you, cast } = show;
  const { act } = useRoom();
  return (
    <>
      {table.lastRound && <AnswerBoard round={table.lastRound} cast={cast} />}
      {you?.seat === table.master ? (
        <Overrule you={you} cast={cast} note={overruleNoteOf(show)}>
          <Button
            onClick={() => act({ type: "room.move", step: you.step, move: { type: "finish" } })}
          >
            Show the final scores
          </Button>
        </Overrule>
      ) : (
        <Intermission {...show} />
      )}
    </>
  );
}

/** Reassures someone whose turn passed on while they were writing. */
function KeptQuestion(show: Show) {
  return useUnaskedDraft(show) && show.you && !show.you.riddle ? (
    <small class="gw-note">The question you were writing is kept for your next turn.</small>
  ) : null;
}

function Over({ table, cast, revealing }: Show) {
  return (
    <>
      {revealing && table.lastRound && <AnswerBoard round={table.lastRound} cast={cast} />}
      <GameOver>
        <Finale table={table} cast={cast} />
      </GameOver>
    </>
  );
}
