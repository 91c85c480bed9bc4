import type { Cast } from "parlor/kit";
import { Headline, Podium, placed, podiumOf } from "parlor/kit";
import type { GuessWhatTable } from "protocol";
import { headlineOf } from "./commentary";

interface FinaleProps {
  table: GuessWhatTable;
  cast: Cast;
  /** Set in history, where nothing has just happened to draw the focus. */
  past?: boolean;
}

/** Who won, over a podium of those who scored most. */
export function Finale({ table, cast, past }: FinaleProps) {
  const headline = headlineOf(table, cast);
  const podium = podiumOf(placed(table.players), cast);
  return (
    <div class="gw-finale">
      {past ? <h2 class="gw-big">{headline}</h2> : <Headline look="gw-big">{headline}</Headline>}
      {table.teamScores.length > 0 && (
        <p class="party-caption">
          {Math.max(...table.teamScores)} to {Math.min(...table.teamScores)}
          {podium.length > 0 && " · Top scorers"}
        </p>
      )}
      <Podium placings={podium} />
    </div>
  );
}
