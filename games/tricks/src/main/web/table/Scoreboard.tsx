import { classes, figure, Icon } from "parlor/kit";
import { placingsOf } from "../placings";
import { useSeating } from "../seating";
import { useCardGame } from "../TableScope";
import { TeamName } from "../TeamName";
import type { TrickTable } from "../wire";
import { handCount } from "../wire";

/** `target` is the score that ends the game, from the match's options. */
export function Scoreboard({ table, target }: { table: TrickTable; target: unknown }) {
  const game = useCardGame();
  const { paired } = useSeating();
  const isTieBreak =
    table.phase !== "over" &&
    Math.max(...table.scores) >= Number(target) &&
    placingsOf(game, table.scores)[1]?.place === 1;
  return (
    <section class={classes("scoreboard paper", !paired && "each-alone")} aria-label="Score">
      {paired ? <PairScores table={table} /> : <LoneScores table={table} />}
      <p class="hand-facts">
        <span>
          <game.Trumps table={table} />
        </span>
        <small class="tiny muted">
          {handCount(
            table,
            target === undefined ? undefined : isTieBreak ? "tie-break" : `to ${target}`,
          )}
        </small>
      </p>
    </section>
  );
}

function PairScores({ table }: { table: TrickTable }) {
  const game = useCardGame();
  const seating = useSeating();
  return seating.teams.map((team) => (
    <p key={team} class={`team-score wrapping ${seating.colourOf(team)}`}>
      <TeamName team={team} />
      <b>{figure(table.scores[team] ?? 0)}</b>
      <small class="tiny muted">{game.teamNote?.(table, team)}</small>
    </p>
  ));
}

/** In the order of the seats, so that no score moves. Whoever leads outright is marked. */
function LoneScores({ table }: { table: TrickTable }) {
  const [first, second] = placingsOf(useCardGame(), table.scores);
  const leader = second?.place === 1 ? undefined : first?.team;
  return (
    <ul class="lone-scores">
      {useSeating().teams.map((team) => (
        <li key={team}>
          <TeamName team={team} />
          <b class="tabular">
            {team === leader && (
              <span class="leader" role="img" aria-label="Leading" title="Leading">
                <Icon name="trophy" />
              </span>
            )}
            {figure(table.scores[team] ?? 0)}
          </b>
        </li>
      ))}
    </ul>
  );
}
