import { Headline, Podium, placed, podiumOf, type RecapProps, type SeatNames } from "parlor/kit";
import { headlineOf } from "./commentary";
import { PastRounds } from "./Rounds";
import { Scoreboard } from "./Scoreboard";
import type { GuessWhatRound, GuessWhatTable } from "./wire";

interface FinaleProps {
  table: GuessWhatTable;
  seatNames: SeatNames;
  /** Set in history, where nothing has just happened to draw the focus. */
  past?: boolean;
}

/** Who won, over a podium of those who scored most. */
export function Finale({ table, seatNames, past }: FinaleProps) {
  const title = headlineOf(table, seatNames);
  const podium = podiumOf(placed(table.players), seatNames);
  return (
    <div class="gw-finale one-column">
      {past ? <h2 class="gw-big">{title}</h2> : <Headline className="gw-big">{title}</Headline>}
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

export function Recap({ table, rounds, ...seatNames }: RecapProps<GuessWhatTable, GuessWhatRound>) {
  return (
    <div class="gw-studio gw-recap after-dark">
      <Finale table={table} seatNames={seatNames} past />
      <Scoreboard table={table} seatNames={seatNames} />
      <PastRounds rounds={rounds} seatNames={seatNames} />
    </div>
  );
}
