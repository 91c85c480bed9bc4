import "./results.css";
import { signed } from "parlor/kit";
import type { ComponentChildren } from "preact";
import { useSeating } from "../seating";
import { useCardGame } from "../TableScope";
import { TeamName } from "../TeamName";

export interface ScoreTableRow {
  label: string;
  cell(team: number): ComponentChildren;
}

/** Figures for each team, of which the last is the total. */
export function ScoreTable({ rows }: { rows: ScoreTableRow[] }) {
  return useSeating().paired ? <SideBySide rows={rows} /> : <LineEach rows={rows} />;
}

/** Lone players are too many to lie side by side on a phone. */
function LineEach({ rows }: { rows: ScoreTableRow[] }) {
  return (
    <table class="lone-ledger tabular">
      <thead>
        <tr>
          <td />
          {rows.map(({ label }) => (
            <th key={label} scope="col">
              {label}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {useSeating().teams.map((team) => (
          <tr key={team}>
            <th scope="row">
              <TeamName team={team} />
            </th>
            {rows.map(({ label, cell }) => (
              <td key={label}>{cell(team)}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function SideBySide({ rows }: { rows: ScoreTableRow[] }) {
  const seating = useSeating();
  return (
    <table class="ledger tabular">
      <thead>
        <tr>
          <td />
          {seating.teams.map((team) => (
            <th key={team} scope="col">
              <TeamName team={team} />
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ label, cell }) => (
          <tr key={label}>
            <th scope="row">{label}</th>
            {seating.teams.map((team) => (
              <td key={team}>{cell(team)}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** Points won or lost, or a dash for none. */
export function Points({ value = 0 }: { value?: number }) {
  const { lowestWins } = useCardGame();
  if (value === 0) return <span class="muted">–</span>;
  const welcome = lowestWins ? value < 0 : value > 0;
  return <span class={welcome ? "good" : "bad"}>{signed(value)}</span>;
}
