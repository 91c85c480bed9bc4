import type { RoomSummary } from "protocol";
import { Link } from "../../browser/router";
import { classes, dayAndTime, listed, roughly } from "../../lib";
import { PushOffer } from "../../page";
import { gameName } from "../../state";
import { Icon } from "../../ui";

const URGENT_MILLIS = 3 * 3_600_000;

/** Whether a table is one to come back to another day. */
export function isUnhurried({ turnHours, startsAt }: RoomSummary): boolean {
  return !!startsAt || !!turnHours;
}

/** Daily and planned games, in the server's order: those that wait for this person come first. */
export function MyGames({ tables }: { tables: RoomSummary[] }) {
  if (tables.length === 0) return null;
  return (
    <section class="panel" aria-label="Your games">
      <h2>Your games</h2>
      <ul class="my-games">
        {tables.map((table) => (
          <li key={table.roomId}>
            <Link
              class={classes("open-table row-link row", table.yourTurn && "your-turn")}
              to={`/r/${table.room}`}
            >
              <span class="captioned grow">
                {gameName(table.game)}
                <small class="clipped">{listed(table.players)}</small>
              </span>
              <Standing table={table} />
              <Icon name="forward" />
            </Link>
          </li>
        ))}
      </ul>
      <PushOffer why="Be told when a game needs you" />
    </section>
  );
}

function headlineOf({ status, startsAt, yourTurn, waitingFor = [], queued }: RoomSummary): string {
  if (startsAt) return dayAndTime.format(startsAt);
  if (queued) return "Waiting for a seat";
  if (status !== "playing") return status === "finished" ? "Game over" : "Not started yet";
  if (yourTurn) return "Your turn";
  return waitingFor.length > 0 ? `Waiting for ${listed(waitingFor)}` : "In play";
}

function Standing({ table }: { table: RoomSummary }) {
  const { yourTurn, remainingMillis, queued } = table;
  return (
    <span class="my-game-standing captioned">
      <span class={classes("clipped", yourTurn ? "good" : "muted")}>{headlineOf(table)}</span>
      {remainingMillis !== undefined && !queued && (
        <small class={classes(yourTurn && remainingMillis < URGENT_MILLIS && "bad")}>
          {roughly(remainingMillis)} left
        </small>
      )}
    </span>
  );
}
