import { figure } from "parlor/kit";
import type { HandOf } from "../CardGame";
import { useSeating } from "../seating";
import { useCardGame } from "../TableScope";
import { TeamName } from "../TeamName";
import { Points } from "./ScoreTable";
import "./results.css";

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

/** One line of a score sheet. It has no column headers, so each figure is named for a listener. */
export function SheetEntries({ hand }: { hand: HandOf }) {
  const game = useCardGame();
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
