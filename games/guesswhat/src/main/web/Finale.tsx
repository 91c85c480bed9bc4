import { Headline, Podium, placed, podiumOf, type SeatNames } from "parlor/kit";
import { headlineOf } from "./commentary";
import type { GuessWhatTable } from "./wire";

interface FinaleProps {
  table: GuessWhatTable;
  seatNames: SeatNames;
  /** Set in history, where nothing has just happened to draw the focus. */
  past?: boolean;
}

/** Who won, over a podium of those who scored most. */
export function Finale({ table, seatNames, past }: FinaleProps) {
  const headline = headlineOf(table, seatNames);
  const podium = podiumOf(placed(table.players), seatNames);
  return (
    <div class="gw-finale one-column">
      {past ? (
        <h2 class="gw-big">{headline}</h2>
      ) : (
        <Headline className="gw-big">{headline}</Headline>
      )}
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
