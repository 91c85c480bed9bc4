import "./guesswhat.css";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { classes } from "../../lib/text";
import { EndGameDialog } from "../../rooms/dialogs/EndGameDialog";
import { Interjection } from "../../rooms/Interjection";
import { PlayAgain } from "../../rooms/PlayAgain";
import { useRoom } from "../../rooms/room";
import { useRounds } from "../../rooms/useRounds";
import { Button } from "../../ui/Button";
import { AnswerBoard, QuestionBoard, TitleBoard } from "./Board";
import { Desk, Secret } from "./Desk";
import { Finale } from "./Finale";
import { GuessForm } from "./GuessForm";
import { Intermission, Misses, RoundBar } from "./parts";
import { Rounds } from "./Recap";
import { Scoreboard } from "./Scoreboard";
import { type Show, useShow } from "./show";

export function Match() {
  const show = useShow();
  const { info, isHost } = useRoom();
  const studio = useRef<HTMLDivElement>(null);
  const phase = show?.table.phase;
  const between = phase === "asking" || phase === "ready";
  // Whoever was reading the scores must not miss the question, or its answer.
  useLayoutEffect(() => void studio.current?.scrollTo(0, 0), [between || phase]);
  if (!show) return null;
  return (
    <div
      ref={studio}
      class={classes("gw-studio gw-match after-dark", show.revealing && "revealing")}
    >
      <div class="gw-floor">
        <div class="gw-stage">
          <RoundBar {...show}>{isHost && between && show.table.lastRound && <Finish />}</RoundBar>
          {phase === "guessing" && <Guessing key={show.table.roundNumber} {...show} />}
          {between && <BetweenRounds {...show} />}
          {phase === "over" && <Over {...show} />}
        </div>
        <Scoreboard table={show.table} cast={show.cast} seats={info.seats} />
        {phase === "over" && <EveryRound {...show} />}
      </div>
    </div>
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
      {you?.asked && <GuessForm {...show} you={you} />}
      {you?.riddle && <Secret riddle={you.riddle} />}
      {you && !you.asked && !you.riddle && (
        <p class="gw-intermission" role="status">
          You are out of attempts. Will anyone get it?
        </p>
      )}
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
      <section class="gw-over" aria-label="Game over">
        <Finale table={table} cast={cast} />
        <PlayAgain />
      </section>
    </>
  );
}

function EveryRound({ cast }: Show) {
  return <Rounds rounds={useRounds(useRoom().info.matchId) ?? []} cast={cast} />;
}
