import { useState } from "preact/hooks";
import type { RoomStatus, TableKind, TableSummary } from "protocol";
import { navigate } from "../../browser/router";
import { ago, dotted, listed, remember } from "../../lib";
import { gameName, markedName } from "../../state";
import { Button, Confirm, DialogButton, EmptyState, toastRefusal } from "../../ui";
import { adminApi } from "./adminApi";
import { Choices, PagedList, SearchBox, useQueryValue } from "./parts";

const KINDS: Record<TableKind, string> = {
  private: "Private",
  public: "Public",
  quick: "Quick match",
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
        You watch as any spectator, whom the players can see. You are shown no hidden card, and none
        of a private table's chat.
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
            text={q || status ? "None is like that." : "Nobody has a table open."}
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

  function watch() {
    // The table's page takes no seat for someone who was watching it.
    remember("watching", room);
    navigate(`/r/${room}`);
  }

  const confirm = (close: () => void) => (
    <Confirm
      title={`Close table ${room}?`}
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
        {gameName(game)} · {room}
        <small>{players.length > 0 ? listed(players.map(markedName)) : "Nobody is seated"}</small>
        <small>
          {dotted(
            STATUSES[status],
            KINDS[kind],
            hasPassword && "Password",
            rated && "Rated",
            daily && "Daily",
            ago(activeAt),
          )}
        </small>
      </span>
      <div class="row">
        <Button small icon="watch" aria-label={`Watch ${room}`} onClick={watch}>
          Watch
        </Button>
        <DialogButton small aria-label={`Close ${room}`} dialog={confirm}>
          Close
        </DialogButton>
      </div>
    </li>
  );
}
