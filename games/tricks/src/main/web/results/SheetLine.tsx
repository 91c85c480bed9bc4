import type { TrickTable } from "../wire";
import "./results.css";
import { figure } from "parlor/kit";
import type { CardGame, HandOf } from "../CardGame";
import { useSeating } from "../seating";
import { TeamName } from "../TeamName";
import { Points } from "./ScoreTable";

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

/** One line of a score sheet. It has no column headers, so each figure is named for a listener. */
export function SheetEntries<Table extends TrickTable>({ game, hand }: SheetEntriesProps<Table>) {
  const seating = useSeating();
  return (
    <>
      <b>
        <span class="unseen">Hand </span>
        {hand.number}
      </b>
      {seating.teams.map((team) => {
        const { note, points, score } = game.sheetEntry(hand, team);
        return (
          <span key={team} class="captioned">
            <span>
              <span class="unseen">{seating.teamName(team)}: </span>
              {points !== 0 && <Points value={points} />} <span class="unseen">total </span>
              <b class="running-total">{figure(score)}</b>
            </span>
            <small>{note}</small>
          </span>
        );
      })}
    </>
  );
}
