import { useEffect, useState } from "preact/hooks";
import type { PublicTable, RoomStatus, Tables } from "protocol";
import { Link } from "../../browser/router";
import { counted, listed, remember, useStore } from "../../lib";
import { connection, Refusal, type Reloadable, useLoaded } from "../../net";
import { departures, gameName, markedName, useGame } from "../../state";
import { PendingLine } from "../../ui";

export const STATUS: Record<RoomStatus, string> = {
  lobby: "Waiting to start",
  playing: "In play",
  finished: "Finished",
};

/** The tables that their hosts have opened to everyone. */
export function PublicTables({ loaded, me }: { loaded: Reloadable<Tables>; me: string }) {
  const tables = loaded.value?.tables;
  return (
    <section class="panel public-tables" aria-labelledby="public-tables">
      <h2 id="public-tables">Public tables</h2>
      {!tables ? (
        <PendingLine {...loaded} />
      ) : tables.length > 0 ? (
        <ul>
          {tables.map((table) => (
            <Row key={table.room} table={table} me={me} />
          ))}
        </ul>
      ) : (
        <p class="muted">
          None just now. Switch on “List publicly” at a new table, and it shows here.
        </p>
      )}
    </section>
  );
}

function Row({ table, me }: { table: PublicTable; me: string }) {
  const game = useGame(table.game);
  const name = gameName(table.game);
  const { room, host, players, freeSeats } = table;
  const mine = players.some(({ id }) => id === me);
  const others = players.filter(({ id }) => id !== host.id).map(markedName);
  const pace = table.turnHours ? [`Daily, ${table.turnHours} hours a move`] : [];
  const rules = game && [...pace, ...departures(game, table.options)].join(" · ");
  const way = (verb: string, watching: boolean) => (
    <Link
      class={watching ? "button small" : "button small primary"}
      to={`/r/${room}`}
      aria-label={`${verb} ${name} with ${host.name}`}
      onClickCapture={() => remember("watching", watching ? room : null)}
    >
      {verb}
    </Link>
  );
  return (
    <li class="public-table">
      <span class="captioned">
        <span class="clipped">
          {name} · <bdi>{host.name}</bdi>
          {host.bot && " (bot)"}
        </span>
        <small class="clipped">
          <b class={freeSeats > 0 ? "good" : undefined}>
            {freeSeats > 0 ? `${counted(freeSeats, "seat")} free` : "Full"}
          </b>{" "}
          · {STATUS[table.status]}
        </small>
        {others.length > 0 && <small class="clipped">With {listed(others)}</small>}
        <small>{rules || "Standard rules"}</small>
      </span>
      <span class="row">
        {!mine && way("Watch", true)}
        {(mine || freeSeats > 0) && way(mine ? "Rejoin" : "Join", false)}
      </span>
    </li>
  );
}

function watch(wanted: boolean) {
  return connection.requestOnce({ type: "tables.watch", watch: wanted });
}

/** The public tables and who is waiting for a quick match, live. */
export function useTables(): Reloadable<Tables> {
  const [tables, setTables] = useState<Tables>();
  const connected = useStore(connection.status) === "open";
  useEffect(() => {
    if (!connected) return;
    const stopListening = connection.messages.subscribe((message) => {
      if (message.type === "tables") setTables(message);
    });
    return () => {
      stopListening();
      watch(false).catch(Refusal.from);
    };
  }, [connected]);
  const { refusal, reload } = useLoaded(async () => connected && watch(true), connected);
  return { value: connected ? tables : undefined, refusal, reload };
}
