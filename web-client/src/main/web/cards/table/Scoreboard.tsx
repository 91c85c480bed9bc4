import { figure } from "../../lib/text";
import { useRoom } from "../../rooms/room";
import type { CardGame, TrickTable } from "../CardGame";
import { useSeating } from "../seating";

interface ScoreboardProps<Table extends TrickTable> {
  game: CardGame<Table>;
  table: Table;
}

export function Scoreboard<Table extends TrickTable>({ game, table }: ScoreboardProps<Table>) {
  const seating = useSeating();
  const { target } = useRoom().info.options;
  return (
    <section class="scoreboard" aria-label="Score">
      {seating.teams.map((team) => (
        <p key={team} class={`team-score ${seating.colourOf(team)}`}>
          <bdi class="clipped">{seating.teamName(team)}</bdi>
          <b>{figure(table.scores[team] ?? 0)}</b>
          <small>{game.teamNote(table, team)}</small>
        </p>
      ))}
      <p class="hand-facts">
        <span>
          <game.Trumps table={table} />
        </span>
        <small>
          Hand {table.handNumber} · to {String(target)}
        </small>
      </p>
    </section>
  );
}
