import type { User } from "protocol";
import { classes } from "../lib";
import { Avatar } from "./Avatar";
import { NameTag } from "./Captioned";
import "./standings.css";

export interface StandingsLine {
  user: User;
  rank: number;
  /** Under the name. */
  note?: string;
  /** The quieter of its two figures. */
  aside?: string;
  points: string;
}

interface StandingsTableProps {
  label: string;
  /** The heading of the quieter figure. */
  aside: string;
  lines: StandingsLine[];
  /** The viewer's id. */
  me?: string;
  /** Set while nothing has been played, when all are first. */
  level?: boolean;
}

/** People by place, with their points. */
export function StandingsTable({ label, aside, lines, me, level }: StandingsTableProps) {
  return (
    <table class="standings tabular" aria-label={label}>
      <thead>
        <tr>
          <th scope="col">
            <span class="unseen">Place</span>
          </th>
          <th scope="col">Player</th>
          <th scope="col">{aside}</th>
          <th scope="col">Points</th>
        </tr>
      </thead>
      <tbody>
        {lines.map(({ user, rank, note, aside, points }, index) => (
          <tr
            key={index}
            class={classes(user.id === me && "mine", rank === 1 && !level && "leading")}
          >
            <td>
              <span class="standings-rank centring muted">{level ? "–" : rank}</span>
            </td>
            <th scope="row">
              <span class="row">
                <Avatar user={user} />
                <NameTag name={user.id === me ? "You" : user.name} note={note || undefined} />
              </span>
            </th>
            <td class="muted">{aside}</td>
            <td>
              <b>{points}</b>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
