import "./race.css";
import type { Shown } from "parlor/kit";
import { Countdown, GiveUp, useDraft, useRoom, useStore } from "parlor/kit";
import { useLayoutEffect, useState } from "preact/hooks";
import type { SpeedMathSeatView } from "protocol";
import { AnswerField } from "./AnswerField";
import { Lanes } from "./Lanes";
import { NumberPad } from "./NumberPad";
import { Runner, type Solution } from "./OptimisticRace";
import { Signal, signalled } from "./Signal";
import { type Timing, usePhase } from "./timing";
import { inSeconds, spoken, written } from "./words";

type RaceProps = Shown<"speedmath"> & { timing: Timing };

/** The race from the inside. Nothing in it moves or changes size from start to finish. */
export function Racing({ you, timing, ...shown }: RaceProps & { you: SpeedMathSeatView }) {
  const { attendance, info } = useRoom();
  const kept = useDraft<Solution[]>("answers", info.matchId);
  const [runner] = useState(() => new Runner(attendance, you, timing, kept));
  useLayoutEffect(() => runner.follow(you, timing), [runner, you, timing]);
  useLayoutEffect(() => () => runner.stop(), [runner]);
  const { score, problem, typed, latest } = useStore(runner.progress);
  const phase = usePhase(timing);
  const alone = shown.table.racers.length === 1;
  const question = phase === "racing" ? problem : undefined;
  const prompt = question ? spoken(question) : signalled(phase);

  return (
    <div class="sm-race">
      <div class="party-bar">
        <p class="sm-score">
          <small>Score</small> <b key={score}>{score}</b>
        </p>
        <Clock timing={timing} />
        <GiveUp step={you.step} action={alone ? "End the game" : "Drop out"}>
          Your score is kept, but will not count for the leaderboard. The clock is still running.
        </GiveUp>
      </div>
      {!alone && <Lanes {...shown} myScore={score} />}
      <div class="sm-board">
        <div class="sm-bib paper">
          <div class="sm-question" aria-hidden="true">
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
          <AnswerField runner={runner} typed={typed} prompt={prompt} />
        </div>
        <p class="sm-latest" aria-hidden="true">
          {latest
            ? `✓ ${written(latest.problem)} = ${latest.problem.answer} in ${inSeconds(latest.tookMillis)}`
            : "Type the answer. There is no need for Enter."}
        </p>
      </div>
      <NumberPad onPress={(key) => runner.press(key)} />
    </div>
  );
}

/** The race from the stands, where no problem is shown. */
export function Watching({ timing, ...shown }: RaceProps) {
  const phase = usePhase(timing);
  return (
    <div class="sm-race watching">
      <div class="party-bar">
        <span class="party-caption">Race</span>
        <Clock timing={timing} />
        <small class="muted">Watching</small>
      </div>
      <Lanes {...shown} />
      <div class="sm-stands" role="status">
        {phase !== "racing" && <Signal phase={phase} />}
      </div>
    </div>
  );
}

/** Holds its reading through a countdown, which after an outage is less than the whole. */
function Clock({ timing: { beginsAt, endsAt, durationMillis } }: { timing: Timing }) {
  const total = performance.now() < beginsAt ? Math.round(endsAt - beginsAt) : durationMillis;
  return <Countdown endsAt={endsAt} total={total} />;
}
