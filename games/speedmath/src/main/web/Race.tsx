import "./race.css";
import { Countdown, GiveUp, useDraft, useRoom, useStore } from "parlor/kit";
import { useLayoutEffect, useState } from "preact/hooks";
import { AnswerField } from "./AnswerField";
import { Lanes } from "./Lanes";
import { NumberPad } from "./NumberPad";
import { OptimisticRace, type Solution } from "./OptimisticRace";
import { type Phase, type Timing, usePhase } from "./timing";
import type { SpeedMathMatch, SpeedMathSeatView } from "./wire";
import { inSeconds, spoken, written } from "./words";

type RaceProps = SpeedMathMatch & { timing: Timing };

/** The race for a player. Nothing in it moves or changes size from start to finish. */
export function Racing({ you, timing, ...match }: RaceProps & { you: SpeedMathSeatView }) {
  const { session, info } = useRoom();
  const kept = useDraft<Solution[]>("answers", info.matchId);
  const [race] = useState(() => new OptimisticRace(session, you, timing, kept));
  useLayoutEffect(() => race.follow(you, timing), [race, you, timing]);
  useLayoutEffect(() => () => race.stop(), [race]);
  const { score, problem, typed, latest } = useStore(race.progress);
  const phase = usePhase(timing);
  const alone = match.table.racers.length === 1;
  const question = phase === "racing" ? problem : undefined;
  const prompt = question ? spoken(question) : signalled(phase);

  return (
    <div class="sm-race">
      <div class="party-bar">
        <p class="sm-score">
          <small class="muted">Score</small> <b key={score}>{score}</b>
        </p>
        <Clock timing={timing} />
        <GiveUp step={you.step} action={alone ? "End the game" : "Drop out"}>
          Your score is kept, but will not count for the leaderboard. The clock is still running.
        </GiveUp>
      </div>
      {!alone && <Lanes {...match} myScore={score} />}
      <div class="sm-board stack">
        <div class="sm-bib paper">
          <div class="sm-question centring" aria-hidden="true">
            {question ? (
              <p class="sm-problem" style={{ "--length": written(question).length }}>
                {written(question)}
              </p>
            ) : (
              <Signal phase={phase} />
            )}
          </div>
          <p class="unseen" aria-live="assertive" aria-atomic="true">
            {/* Keyed, so that the same problem twice running is read out twice. */}
            <span key={score}>{prompt}</span>
          </p>
          <AnswerField race={race} typed={typed} prompt={prompt} />
        </div>
        <p class="sm-latest muted" aria-hidden="true">
          {latest
            ? `✓ ${written(latest.problem)} = ${latest.problem.answer} in ${inSeconds(latest.tookMillis)}`
            : "Type the answer. There is no need for Enter."}
        </p>
      </div>
      <NumberPad onPress={(key) => race.press(key)} />
    </div>
  );
}

/** The race for a spectator, who is shown no problem. */
export function Watching({ timing, ...match }: RaceProps) {
  const phase = usePhase(timing);
  return (
    <div class="sm-race watching">
      <div class="party-bar">
        <span class="party-caption">Race</span>
        <Clock timing={timing} />
        <small class="muted">Watching</small>
      </div>
      <Lanes {...match} />
      <div class="sm-stands centring" role="status">
        {phase !== "racing" && <Signal phase={phase} />}
      </div>
    </div>
  );
}

/** Holds its reading through a countdown, which after an outage is less than the whole. */
export function Clock({ timing: { beginsAt, endsAt, durationMillis } }: { timing: Timing }) {
  const total = performance.now() < beginsAt ? Math.round(endsAt - beginsAt) : durationMillis;
  return <Countdown endsAt={endsAt} total={total} />;
}

function signalled(phase: Phase): string {
  if (phase === "racing") return "Waiting for the server…";
  return phase === "finished" ? "Time!" : String(phase);
}

/** What stands in for a problem: the starting lights, or a word. */
export function Signal({ phase }: { phase: Phase }) {
  if (typeof phase !== "number") return <p class={`sm-signal ${phase}`}>{signalled(phase)}</p>;
  return (
    <p class="sm-signal">
      {[3, 2, 1].map((second) => (
        <span key={second} class={second >= phase ? "sm-light lit" : "sm-light"}>
          {second === phase && second}
        </span>
      ))}
    </p>
  );
}
