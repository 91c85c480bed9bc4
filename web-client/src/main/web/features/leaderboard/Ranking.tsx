import type { BoardEntry, Leaderboard } from "protocol";
import { Link } from "../../browser/router";
import { classes } from "../../lib";
import { namesakesAmong } from "../../state";
import { Avatar, NameTag } from "../../ui";
import type { Presentation } from "./measures";

/** A page of a board. The viewer's own row stays in sight, on whichever page it belongs. */
export function Ranking(props: { name: string; board: Leaderboard; shown: Presentation }) {
  const {
    name,
    board: { items, you },
    shown,
  } = props;
  const isMine = ({ user }: BoardEntry) => user.id === you?.user.id;
  const ahead = you?.rank !== undefined && you.rank < (items[0]?.rank ?? Infinity);
  const elsewhere = you && !items.some(isMine) ? [you] : [];
  const rows = ahead ? [...elsewhere, ...items] : [...items, ...elsewhere];
  const hasNamesake = namesakesAmong(rows.map(({ user }) => user));

  function rowOf(entry: BoardEntry) {
    const { user, username, rank } = entry;
    const mine = isMine(entry);
    const handle = username ?? (hasNamesake(user) ? user.name : undefined);
    const player = (
      <>
        <Avatar user={user} />
        <NameTag name={user.name} {...(mine ? { note: "You" } : { username: handle })} />
      </>
    );
    return (
      <tr key={user.id} class={classes(mine && "mine")}>
        <td>{rank ?? "–"}</td>
        <th scope="row">
          {/* My row floats over the others, where a link would catch taps meant for theirs. */}
          {mine ? (
            <div class="row">{player}</div>
          ) : (
            <Link class="row" to={`/players/${user.id}`}>
              {player}
            </Link>
          )}
        </th>
        {shown.columns.map(({ heading, cell }) => (
          <td key={heading} data-heading={heading}>
            {cell(entry) ?? "–"}
          </td>
        ))}
      </tr>
    );
  }

  return (
    <table class="ranking surface tabular" aria-label={`${name} ranking`}>
      <thead>
        <tr>
          <th scope="col" aria-label="Rank">
            #
          </th>
          <th scope="col">Player</th>
          {shown.columns.map(({ heading }) => (
            <th key={heading} scope="col">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>{rows.map(rowOf)}</tbody>
    </table>
  );
}
