import type { Outcome, PastGame } from "protocol";
import { classes, counted, ordinal, signed } from "../../lib";
import { useGame } from "../../state";

const VERDICTS: Record<Outcome, string> = {
  won: "Won",
  lost: "Lost",
  solo: "Solo",
  left: "Left",
  undecided: "No winner",
  unplayed: "Not played",
};

function myPlaceIn(match: PastGame): number | undefined {
  return match.seats.find(({ seat }) => seat === match.seat)?.place;
}

/** What the game was for me, in a word. */
export function Verdict({ match }: { match: PastGame }) {
  const { outcome } = match;
  const place = myPlaceIn(match);
  if (useGame(match.game)?.lowestWins && outcome === "lost" && place) {
    return <span class="past-verdict muted">{ordinal(place)}</span>;
  }
  const decided = outcome === "won" || outcome === "lost";
  return <span class={classes("past-verdict muted", decided && outcome)}>{VERDICTS[outcome]}</span>;
}

/** False for a game that has places but no points. */
export const isScored = ({ seats }: PastGame) => seats.some(({ score, place }) => score || !place);

/** My points or my place, and what the game did to my rating. */
export function ScoreAndRating({ match }: { match: PastGame }) {
  const { game, score, ratingChange, outcome } = match;
  const unit = useGame(game)?.scoreUnit ?? "point";
  const place = myPlaceIn(match);
  const result =
    place && !isScored(match) ? `${ordinal(place)} of ${match.seats.length}` : counted(score, unit);
  return (
    <span class="past-takings tabular wrapping">
      <b>{outcome === "left" || outcome === "unplayed" ? "No result" : result}</b>
      {ratingChange !== undefined && (
        <small class={ratingChange < 0 ? "bad" : "good"}>Rating {signed(ratingChange)}</small>
      )}
    </span>
  );
}
