import type { Outcome, PastGame } from "protocol";
import { classes, counted, signed } from "../../lib";
import { useGame } from "../../state";

const VERDICTS: Record<Outcome, string> = {
  won: "Won",
  lost: "Lost",
  solo: "Solo",
  left: "Left",
  undecided: "No winner",
  unplayed: "Not played",
};

/** What the game was for me, in a word. */
export function Verdict({ match: { outcome } }: { match: PastGame }) {
  const decided = outcome === "won" || outcome === "lost";
  return <span class={classes("past-verdict muted", decided && outcome)}>{VERDICTS[outcome]}</span>;
}

/** My points, and what the game did to my rating. */
export function ScoreAndRating({ match }: { match: PastGame }) {
  const { game, score, ratingChange, outcome } = match;
  const unit = useGame(game)?.scoreUnit ?? "point";
  return (
    <span class="past-takings tabular wrapping">
      <b>{outcome === "left" || outcome === "unplayed" ? "No result" : counted(score, unit)}</b>
      {ratingChange !== undefined && (
        <small class={ratingChange < 0 ? "bad" : "good"}>Rating {signed(ratingChange)}</small>
      )}
    </span>
  );
}
