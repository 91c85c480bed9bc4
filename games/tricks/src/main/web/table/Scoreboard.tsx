import { figure } from "parlor/kit";
import type { CardGame } from "../CardGame";
import { useSeating } from "../seating";
import { TeamName } from "../TeamName";
import type { TrickTable } from "../wire";

interface ScoreboardProps<Table extends TrickTable> {
  game: CardGame<Table>;
  table: Table;
  /** The score that wins, from the match's options. */
  target: unknown;
}

export function Scoreboard<Table extends TrickTable>({
  game,
  table,
  target,
}: ScoreboardProps<Table>) {
  const seating = useSeating();
  return (
    <section class="scoreboard paper" aria-label="Score">
      {seating.teams.map((team) => (
        <p key={team} class={`team-score ${seating.colourOf(team)}`}>
          <TeamName team={team} />
          <b>{figure(table.scores[team] ?? 0)}</b>
          <small>{game.teamNote(table, team)}</small>
        </p>
      ))}
      <p class="hand-facts">
        <span>
          <game.Trumps table={table} />
        </span>
        <small>
          Hand {table.handNumber}
          {target !== undefined && ` · to ${target}`}
        </small>
      </p>
    </section>
  );
}
