import { departures, Figures, LineChart, type OptionValues, presetOf, when } from "parlor/kit";
import type { GameInfo, PastGame } from "protocol";
import { ranItsTime } from "./PastGameRow";

/** Scores compare only at the same settings. */
export function Progress(props: { game: GameInfo; options: OptionValues; played: PastGame[] }) {
  const { game, options, played } = props;
  // At the standard settings the chart has the same games as the leaderboard.
  const classic = departures(game, options).length === 0;
  const points = played
    .filter((past) => (classic ? past.ranked : ranItsTime(past)))
    .filter((past) => game.options.every(({ name }) => past.options[name] === options[name]))
    .map(({ finishedAt, score }) => ({ label: when.format(finishedAt), value: score }))
    .reverse();
  if (points.length === 0) {
    return (
      <p class="muted">Finish a game with these settings, and your scores are charted here.</p>
    );
  }
  const scores = points.map(({ value }) => value);
  const figures = {
    [`${presetOf(game, options)?.name ?? "Custom"} games`]: scores.length,
    Average: Math.round(scores.reduce((sum, score) => sum + score) / scores.length),
    Best: Math.max(...scores),
  };
  return (
    <>
      <Figures figures={figures} />
      {points.length > 1 ? (
        <LineChart name="Score" points={points} />
      ) : (
        <p class="muted">One more game with these settings starts your chart.</p>
      )}
    </>
  );
}
