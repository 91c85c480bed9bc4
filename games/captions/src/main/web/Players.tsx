import { Avatar, classes, Icon, labelOf, type SeatNames } from "parlor/kit";
import { pointsIn } from "./timeline";
import type { CaptionsTable } from "./wire";

/** From this many players on, each is shown by their picture alone. */
const CROWD = 9;

interface PlayersProps {
  table: CaptionsTable;
  seatNames: SeatNames;
  /** Set while this round's points would give an author away. */
  suspense: boolean;
}

/** Everyone's score, the leader first, and whose caption or vote is in. */
export function Players({ table, seatNames, suspense }: PlayersProps) {
  const unseen = suspense ? (table.result?.entries ?? []) : [];
  const players = table.players
    .map((player) => ({ ...player, score: player.score - pointsIn(unseen, player.seat) }))
    .filter(({ left, score }) => !left || score > 0)
    .sort((one, other) => other.score - one.score);
  return (
    <ol
      class={classes("cc-players wrapping", players.length >= CROWD && "crowded")}
      aria-label="Scores"
    >
      {players.map(({ seat, score, done }) => (
        <li key={seat} class={classes("row", done && "done", seat === seatNames.mySeat && "mine")}>
          <Avatar name={seatNames.nameOf(seat)} />
          <bdi class="clipped">{labelOf(seatNames, seat)}</bdi>
          {done && (
            <span class="row" role="img" aria-label="is done">
              <Icon name="check" />
            </span>
          )}
          <b key={score}>{score}</b>
        </li>
      ))}
    </ol>
  );
}
