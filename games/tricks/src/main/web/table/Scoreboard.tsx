import { figure } from "parlor/kit";
import { useSeating } from "../seating";
import { useCardGame } from "../TableScope";
import { TeamName } from "../TeamName";
import type { TrickTable } from "../wire";

/** `target` is the score that wins, from the match's options. */
export function Scoreboard({ table, target }: { table: TrickTable; target: unknown }) {
  const game = useCardGame();
  const seating = useSeating();
  return (
    <section class="scoreboard paper" aria-label="Score">
      {seating.teams.map((team) => (
        <p key={team} class={`team-score wrapping ${seating.colourOf(team)}`}>
          <TeamName team={team} />
          <b>{figure(table.scores[team] ?? 0)}</b>
          <small class="tiny muted">{game.teamNote(table, team)}</small>
        </p>
      ))}
      <p class="hand-facts">
        <span>
          <game.Trumps table={table} />
        </span>
        <small class="tiny muted">
          Hand {table.handNumber}
          {target !== undefined && ` · to ${target}`}
        </small>
      </p>
    </section>
  );
}
