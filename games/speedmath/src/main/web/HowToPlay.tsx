import "./how-to-play.css";
import "./lanes.css";
import { classes, FinerPoints, Step, Steps } from "parlor/kit";

export function HowToPlay() {
  return (
    <>
      <Steps>
        <Step title="Type the answer" picture={<Problem problem="7 × 12" typed="84" />}>
          Solve as many problems as you can before the clock runs out. Each is worth one point.
        </Step>
        <Step title="No Enter key" picture={<Problem problem="48 + 37" solved="7 × 12 = 84" />}>
          The moment your answer is right, the next problem appears. A wrong answer costs only time.
        </Step>
        <Step title="Race" picture={<Race />}>
          Everyone gets the same problems in the same order. The highest score wins.
        </Step>
      </Steps>
      <FinerPoints>
        <p>Backspace takes back a digit, and Escape clears them all.</p>
        <p>
          On the leaderboard your best score counts, from a Classic game played to its end without a
          break.
        </p>
      </FinerPoints>
    </>
  );
}

function Problem({ problem, typed, solved }: { problem: string; typed?: string; solved?: string }) {
  return (
    <div class="speedmath sm-arena sm-pictured fill">
      <div class="sm-pictured-bib">
        {problem}
        <span>{typed}</span>
      </div>
      {solved && <b>✓ {solved}</b>}
    </div>
  );
}

const SCORES = { You: 21, Ann: 17, Ben: 12 };
const FINISH = 24;

function Race() {
  return (
    <div class="speedmath sm-arena sm-pictured fill">
      <ul class="sm-lanes">
        {Object.entries(SCORES).map(([name, score], lane) => (
          <li
            key={name}
            class={classes("row", lane === 0 && "mine")}
            style={{ "--run": score / FINISH }}
          >
            <bdi>{name}</bdi>
            <b>{score}</b>
          </li>
        ))}
      </ul>
    </div>
  );
}
