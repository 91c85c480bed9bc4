import { useState } from "preact/hooks";
import type { RoomStatus, TableKind, TableSummary } from "protocol";
import { Link } from "../../browser/router";
import { ago, dotted, isolated, listed, useStore } from "../../lib";
import { gameName, markedName, session } from "../../state";
import { Confirm, DialogButton, EmptyState, Icon, toastRefusal } from "../../ui";
import { adminApi } from "./adminApi";
import { Choices, PagedList, SearchBox, useQueryValue } from "./parts";

const KINDS: Record<TableKind, string> = {
  private: "Unlisted",
  public: "Public",
  quick: "Quick match",
  event: "Event",
  eventTable: "Table of an event",
};

const STATUSES: Record<RoomStatus, string> = {
  lobby: "In the lobby",
  playing: "In play",
  finished: "Between games",
};

export function TablesSection() {
  const [q] = useQueryValue("q");
  const [status, setStatus] = useQueryValue("status");
  const [round, setRound] = useState(0);
  return (
    <>
      <h1>Tables</h1>
      <p class="muted">
        You watch as any spectator, and the players are told. You are shown no hidden card, and
        neither the code nor the chat of a private table.
      </p>
      <div class="admin-filters">
        <SearchBox label="A code, or a player's name" />
        <Choices
          label="Which tables"
          unlabelled
          names={{ "": "All", playing: "In play" }}
          chosen={status}
          onChoose={setStatus}
        />
      </div>
      <PagedList
        key={`${status} ${round} ${q}`}
        load={(cursor) => adminApi.tables({ q, status, cursor })}
        empty={
          <EmptyState
            icon="games"
            title="No tables"
            text={q || status ? "No table matches." : "Nobody has a table open."}
          />
        }
      >
        {(table) => (
          <TableRow key={table.roomId} table={table} onClosed={() => setRound(round + 1)} />
        )}
      </PagedList>
    </>
  );
}

function TableRow({ table, onClosed }: { table: TableSummary; onClosed(): void }) {
  const { room, roomId, game, status, kind, hasPassword, rated, daily, players, activeAt } = table;

  const me = useStore(session)?.user.id;
  const seated = !!room && players.some(({ id }) => id === me);
  const [first] = players;
  const name = first
    ? `${isolated(first.name)}'s ${gameName(game)} table`
    : `an empty ${gameName(game)} table`;

  const confirm = (close: () => void) => (
    <Confirm
      title={`Close ${name}?`}
      action="Close the table"
      onConfirm={() => adminApi.closeTable(roomId).then(onClosed, toastRefusal)}
      onClose={close}
    >
      Everyone there is sent away and told that an administrator closed it. Any game under way ends,
      and changes no rating.
    </Confirm>
  );

  return (
    <li class="admin-table wrapping">
      <span class="captioned grow">
        {dotted(gameName(game), room)}
        <small>{players.length > 0 ? listed(players.map(markedName)) : "Nobody is seated"}</small>
        <small>
          {dotted(
            STATUSES[status],
            KINDS[kind],
            hasPassword && "Password",
            rated && "Rated",
            daily && "Daily",
            `Active ${ago(activeAt).toLowerCase()}`,
          )}
        </small>
      </span>
      <div class="row">
        {seated && kind !== "eventTable" ? (
          <Link class="button small" to={`/r/${room}`}>
            Go to your seat
          </Link>
        ) : (
          kind !== "event" && (
            <Link class="button small" to={`/watch/${roomId}`} aria-label={`Watch ${name}`}>
              <Icon name="watch" />
              Watch
            </Link>
          )
        )}
        <DialogButton small kind="quiet" aria-label={`Close ${name}`} dialog={confirm}>
          Close
        </DialogButton>
      </div>
    </li>
  );
}
