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

/** People by place on a big screen, each with a bar as long as their score. */
export function Ranking({ label, lines }: { label: string; lines: RankingLine[] }) {
  const best = Math.max(1, ...lines.map(({ score }) => score));
  const columns = Math.ceil(lines.length / LINES_IN_A_COLUMN);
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
          style={{ "--share": Math.max(0, score) / best, "--order": order }}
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
