import "./results.css";
import { signed } from "parlor/kit";
import type { ComponentChildren } from "preact";
import { useSeating } from "../seating";
import { TeamName } from "../TeamName";

export interface ScoreTableRow {
  label: string;
  cell(team: number): ComponentChildren;
}

/** Figures for the two teams side by side. The last row is the total. */
export function ScoreTable({ rows }: { rows: ScoreTableRow[] }) {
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
  if (value === 0) return <span class="muted">–</span>;
  return <span class={value > 0 ? "good" : "bad"}>{signed(value)}</span>;
}
