import "./recap.css";
import { Choice, labelOf, Podium, podiumOf, type RecapProps } from "parlor/kit";
import { useId, useState } from "preact/hooks";
import { byPlace, finishersOf } from "./commentary";
import type { SpeedMathRound, SpeedMathTable } from "./wire";
import { inSeconds, OPERATIONS, UNRANKED, written } from "./words";

/** A finished match: who came where, and any one player's questions, answers and times. */
export function Recap(props: RecapProps<SpeedMathTable, SpeedMathRound>) {
  const { table, rounds, summary, ...seatNames } = props;
  const [chosen, choose] = useState(seatNames.mySeat);
  const group = useId();
  const racers = byPlace(table);
  const racer = racers.find(({ seat }) => seat === chosen) ?? racers[0];
  if (!racer) return null;
  const reached = rounds.slice(0, racer.score + 1);
  return (
    <div class="sm-recap tabular stack">
      {summary && racers.length > 1 && (
        <Podium placings={podiumOf(finishersOf(table), seatNames)} />
      )}
      {racers.length > 1 && (
        <fieldset class="sm-standings halves" aria-label="Whose answers to show">
          {racers.map(({ seat, place, score, gaveUp }) => (
            <Choice
              key={seat}
              group={group}
              chosen={seat === racer.seat}
              onChoose={() => choose(seat)}
            >
              <small>{gaveUp ? "Out" : `${place}.`}</small>{" "}
              <bdi class="clipped">{labelOf(seatNames, seat)}</bdi> <b>{score}</b>
            </Choice>
          ))}
        </fieldset>
      )}
      {racer.score > 0 && <Averages rounds={reached} seat={racer.seat} />}
      {racer.unranked && (
        <p class="aside">
          <small>Not on the leaderboard: {UNRANKED[racer.unranked]}.</small>
        </p>
      )}
      <Questions rounds={reached} seat={racer.seat} />
    </div>
  );
}

interface SheetProps {
  rounds: SpeedMathRound[];
  seat: number;
}

function Averages({ rounds, seat }: SheetProps) {
  return (
    <dl class="sm-averages" aria-label="Average time">
      {Object.entries(OPERATIONS).map(([operation, { sign }]) => {
        const times = rounds
          .filter(({ problem }) => problem.operation === operation)
          .flatMap(({ tookMillis }) => tookMillis[seat] ?? []);
        const total = times.reduce((sum, time) => sum + time, 0);
        return (
          times.length > 0 && (
            <div key={operation}>
              <dt>
                <span aria-hidden="true">{sign}</span>
                <span class="unseen">{operation}</span>
              </dt>
              <dd>
                <b>{inSeconds(total / times.length)}</b>
                <small class="tiny muted">mean of {times.length}</small>
              </dd>
            </div>
          )
        );
      })}
    </dl>
  );
}

function Questions({ rounds, seat }: SheetProps) {
  const slowest = Math.max(1, ...rounds.map(({ tookMillis }) => tookMillis[seat] ?? 0));
  return (
    <table class="sm-questions" aria-label="Questions">
      <thead>
        <tr>
          <th scope="col">No.</th>
          <th scope="col">Question</th>
          <th scope="col">Answer</th>
          <th scope="col">Time</th>
        </tr>
      </thead>
      <tbody>
        {rounds.map(({ number, problem, tookMillis: { [seat]: took } }) => (
          <tr key={number} class={took === undefined ? "muted" : undefined}>
            <td>{number}</td>
            <td>{written(problem)}</td>
            <td>{problem.answer}</td>
            <td style={{ "--share": (took ?? 0) / slowest }}>
              {took === undefined ? "Unsolved" : inSeconds(took)}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
