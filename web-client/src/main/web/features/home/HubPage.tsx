import { EventsAndClubs } from "./EventsAndClubs";
import "./home.css";
import { useEffect, useState } from "preact/hooks";
import type { RoomSummary, User } from "protocol";
import { Link } from "../../browser/router";
import { listed, useListener, useStore } from "../../lib";
import { api, connection, useLoaded } from "../../net";
import { Page } from "../../page";
import { gameName, notices, useOfferedGames } from "../../state";
import { Button, Icon, PendingLine } from "../../ui";
import { FriendsPanel } from "../friends/FriendsPanel";
import { GameTile } from "./GameTile";
import { JoinByCodeDialog } from "./JoinByCodeDialog";
import { isUnhurried, MyGames } from "./MyGames";
import { PlayBots } from "./PlayBots";
import { PublicTables, STATUS, useTables } from "./PublicTables";

const REFRESH_MILLIS = 15_000;

/** Home for someone signed in: a game to start, a table to go back to, or a code to type. */
export function HubPage({ user }: { user: User }) {
  const games = useOfferedGames();
  const connected = useStore(connection.status) === "open";
  const mine = useLoaded(api.myRooms, `${connected} ${useStore(notices)[0]?.id}`);
  useListener(document, "visibilitychange", () => document.hidden || mine.reload());
  const unhurried = mine.value?.items.filter(isUnhurried) ?? [];
  // A move made on another device sends this page no word, and the time left runs down.
  useEffect(() => {
    if (unhurried.length === 0) return;
    const timer = setInterval(() => document.hidden || mine.reload(), REFRESH_MILLIS);
    return () => clearInterval(timer);
  }, [unhurried.length]);
  const tables = mine.value?.items.filter((table) => !isUnhurried(table)) ?? [];
  const open = useTables();
  const [joining, setJoining] = useState(false);
  const latest = tables.find(({ status, players }) => status !== "finished" || players.length > 1);
  return (
    <Page layout="column hub">
      <div class="hub-greeting">
        <h1>
          What shall we play, <bdi>{user.name}</bdi>?
        </h1>
        <div class="row">
          <Button small onClick={() => setJoining(true)}>
            I have a code
          </Button>
          {latest && (
            <Link class="button primary small" to={`/r/${latest.room}`}>
              <span class="clipped">Back to {gameName(latest.game)}</span>
            </Link>
          )}
        </div>
      </div>
      <MyGames tables={unhurried} />
      <div class="hub-shortcuts">
        <PlayBots />
        {games.map(({ id, Teaser }) => Teaser && <Teaser key={id} />)}
      </div>
      <ul class="game-tiles">
        {games.map((game) => (
          <GameTile key={game.id} game={game} waiting={open.value?.waiting[game.id] ?? 0} />
        ))}
      </ul>
      <EventsAndClubs />
      <PublicTables loaded={open} me={user.id} />
      <div class="hub-lists">
        <FriendsPanel />
        <section class="panel" aria-label="Your open tables">
          <h2>Your open tables</h2>
          {mine.refusal || !mine.value ? (
            <PendingLine {...mine} />
          ) : tables.length === 0 ? (
            <p class="muted">
              {unhurried.length > 0
                ? "No others just now."
                : "Tables you sit down at wait for you here."}
            </p>
          ) : (
            <ul>
              {tables.map((table) => (
                <OpenTable key={table.roomId} table={table} />
              ))}
            </ul>
          )}
        </section>
      </div>
      {joining && <JoinByCodeDialog onClose={() => setJoining(false)} />}
    </Page>
  );
}

function OpenTable({ table }: { table: RoomSummary }) {
  return (
    <li>
      <Link class="open-table row-link row" to={`/r/${table.room}`}>
        <span class="captioned grow">
          {gameName(table.game)}
          {table.event && " event"} · {table.room}
          <small class="clipped">{listed(table.players)}</small>
        </span>
        <small class={table.status === "playing" ? "good" : "muted"}>{STATUS[table.status]}</small>
        <Icon name="forward" />
      </Link>
    </li>
  );
}
