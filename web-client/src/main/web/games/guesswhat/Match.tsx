import "./guesswhat.css";
import { useState } from "preact/hooks";
import { classes } from "../../lib/text";
import { GameOver } from "../../party/GameOver";
import { RoundBar } from "../../party/RoundBar";
import { Stage } from "../../party/Stage";
import { EndGameDialog } from "../../rooms/dialogs/EndGameDialog";
import { Interjection } from "../../rooms/Interjection";
import { useRoom } from "../../rooms/room";
import { Button } from "../../ui/Button";
import { AnswerBoard, QuestionBoard, TitleBoard } from "./Board";
import { newsOf, OUT_OF_ATTEMPTS, roundLabelOf } from "./commentary";
import { Desk } from "./Desk";
import { Finale } from "./Finale";
import { GuessForm } from "./GuessForm";
import { Intermission } from "./Intermission";
import { Misses } from "./Misses";
import { RoundsOfMatch } from "./Rounds";
import { Scoreboard } from "./Scoreboard";
import { Secret } from "./Secret";
import { type Show, useShow } from "./show";

export function Match() {
  const show = useShow();
  const { info, isHost } = useRoom();
  if (!show) return null;
  const { view, table, you, cast } = show;
  const { phase } = table;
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
  const own = you?.wrongGuesses.map((text) => ({ seat: you.seat, text })) ?? [];
  return (
    <>
      <QuestionBoard {...show} />
      {you?.asked && <GuessForm table={table} you={you} />}
      {you?.riddle && <Secret riddle={you.riddle} />}
      {you && !you.asked && !you.riddle && <p class="gw-intermission">{OUT_OF_ATTEMPTS}</p>}
      <Interjection>{null}</Interjection>
      <Misses guesses={table.wrongGuesses.length > 0 ? table.wrongGuesses : own} cast={cast} />
    </>
  );
}

function BetweenRounds(show: Show) {
  const { table, you, cast } = show;
  return (
    <>
      {table.lastRound ? <AnswerBoard round={table.lastRound} cast={cast} /> : <TitleBoard />}
      {you?.asked ? <Desk you={you} /> : <Intermission {...show} />}
      <Interjection>{null}</Interjection>
    </>
  );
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
