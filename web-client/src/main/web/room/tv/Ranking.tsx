import "./ranking.css";
import type { User } from "protocol";
import { classes, figure } from "../../lib";
import { Avatar } from "../../ui";

const LINES_IN_A_COLUMN = 10;

export interface RankingLine {
  name: string;
  /** Needed only for someone who may have left the room. */
  user?: User;
  /** From 1; those who tie share one. */
  place: number;
  score: number;
  /** A few characters before the score, such as its latest gain. */
  note?: string;
}

interface RankingProps {
  label: string;
  lines: RankingLine[];
  perColumn?: number;
  /** False where a high score is no credit. */
  bars?: boolean;
}

/** People by place on a big screen, each with a bar as long as their score. */
export function Ranking({
  label,
  lines,
  perColumn = LINES_IN_A_COLUMN,
  bars = true,
}: RankingProps) {
  const best = Math.max(1, ...lines.map(({ score }) => score));
  const columns = Math.ceil(lines.length / perColumn);
  return (
    <ol
      class="tv-ranking tabular"
      style={{ "--rows": Math.ceil(lines.length / columns) }}
      aria-label={label}
    >
      {lines.map(({ name, user, place, score, note }, order) => (
        <li
          key={order}
          class={classes("row", place === 1 && score > 0 && "leading")}
          style={{ "--share": bars ? Math.max(0, score) / best : 0, "--order": order }}
        >
          <span class="tv-place">{place}</span>
          {user ? <Avatar user={user} /> : <Avatar name={name} />}
          <bdi class="clipped grow">{name}</bdi>
          {note && <small class="good">{note}</small>}
          <b>{figure(score)}</b>
        </li>
      ))}
    </ol>
  );
}
