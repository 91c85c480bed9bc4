import "./results.css";
import { figure } from "../../lib/text";
import type { CardGame, HandOf, TrickTable } from "../CardGame";
import { useSeating } from "../seating";
import { TeamName } from "../TeamName";
import { Points } from "./Ledger";

export function SheetHeading() {
  const seating = useSeating();
  return (
    <p class="sheet-line">
      <small class="muted">Hand</small>
      {seating.teams.map((team) => (
        <TeamName key={team} team={team} />
      ))}
    </p>
  );
}

interface SheetEntriesProps<Table extends TrickTable> {
  game: CardGame<Table>;
  hand: HandOf<Table>;
}

/** Each team's points and running total, for one line of a score sheet. */
export function SheetEntries<Table extends TrickTable>({ game, hand }: SheetEntriesProps<Table>) {
  return (
    <>
      {useSeating().teams.map((team) => {
        const { note, points, score } = game.sheetEntry(hand, team);
        return (
          <span key={team} class="captioned">
            <span>
              {points !== 0 && <Points value={points} />}{" "}
              <b class="running-total">{figure(score)}</b>
            </span>
            <small>{note}</small>
          </span>
        );
      })}
    </>
  );
}
