import { Link } from "../../browser/router";
import { NicknamePage } from "../../features/accounts/AccountPages";
import { counted, isolated, listed } from "../../lib";
import { api, Refusal, useLoaded } from "../../net";
import {
  BLOCKED,
  BlockedAdvice,
  DeadEnd,
  HomeLink,
  LoadingPage,
  Notice,
  ReportButton,
} from "../../page";
import { useGame } from "../../state";
import { Button, Collapsible, Field, Form, Icon, NameTag, Spinner } from "../../ui";
import type { JoinOptions, RoomSession } from "../session";
import { NoSeat, Unseated } from "./NoSeat";

/** What someone who is not signed in sees of a table. */
export function SignInToJoin({ code }: { code: string }) {
  const { value: table, refusal } = useLoaded(() => api.room(code), code);
  const game = useGame(table?.game);
  if (refusal && !refusal.temporary) return <RoomClosed refusal={refusal} />;
  if (!table) return <LoadingPage />;
  if (!game) return <UnknownGame id={table.game} />;
  const { players } = table;
  return (
    <NicknamePage
      title={`Come and play ${game.name}`}
      action={table.event ? "Join the event" : "Join the table"}
      art={<game.Art />}
    >
      {table.event && (
        <p class="muted">
          An event at several tables, with {counted(players.length, "player")} so far.
        </p>
      )}
      {!table.event && players.length > 0 && (
        <p class="muted">
          {listed(players)} {players.length === 1 ? "is" : "are"} at the table.
        </p>
      )}
    </NicknamePage>
  );
}

/** Says why the room refused us, and offers to try again where that can help. */
export function JoinRefused({ session, refusal }: { session: RoomSession; refusal: Refusal }) {
  const enter = (joinOptions: JoinOptions) =>
    session.enter(joinOptions).catch((caught) => {
      const next = Refusal.from(caught);
      if (next.code === "wrong_password") throw next.beside("password");
      if (next.temporary) throw next;
      session.refuse(next);
    });

  if (session.quickGame && ["away", "regrouped", "room_gone"].includes(refusal.code)) {
    return <Unseated game={session.quickGame} regrouped={refusal.code === "regrouped"} />;
  }
  switch (refusal.code) {
    case "password_required":
    case "wrong_password":
      return (
        <Notice title="This table has a password" art={<Icon name="lock" />}>
          <Form action="Join the table" submit={({ password }) => enter({ password })}>
            <Field label="Table password" name="password" type="password" autocomplete="off" />
          </Form>
        </Notice>
      );
    case "room_full":
      return <NoSeat session={session} watch={() => enter({ spectate: true })} />;
    case "name_imitates":
      return (
        <Notice title="Choose another name" art={<Icon name="person" />}>
          <p class="muted">{refusal.message}</p>
          <Link class="button primary" to="/settings">
            Open Settings
          </Link>
        </Notice>
      );
    case "kicked":
      return (
        <Notice title="You were removed" art={<Icon name="leave" />}>
          <p class="muted">{refusal.message}</p>
          <HomeLink />
          <LeftBehind session={session} />
        </Notice>
      );
    case "left":
    case "not_member":
      return (
        <Notice title="You are no longer at this table" art={<Icon name="leave" />}>
          <Form action="Join again" submit={() => enter({ spectate: undefined })}>
            <p class="muted">{refusal.message}</p>
          </Form>
          <HomeLink />
          <LeftBehind session={session} />
        </Notice>
      );
    default:
      return <RoomClosed refusal={refusal} />;
  }
}

/** Being removed must not keep someone from reporting what happened. */
function LeftBehind({ session: { code, leftBehind } }: { session: RoomSession }) {
  if (leftBehind.length === 0) return null;
  return (
    <Collapsible title="Report someone at that table">
      <ul>
        {leftBehind.map((user) => (
          <li key={user.id} class="row">
            <NameTag name={user.name} />
            <ReportButton
              form={{ user: user.id, room: code }}
              what={isolated(user.name)}
              label={`Report ${user.name}`}
              user={user}
            />
          </li>
        ))}
      </ul>
    </Collapsible>
  );
}

function RoomClosed({ refusal: { code, message } }: { refusal: Refusal }) {
  if (code === "room_not_found")
    return <DeadEnd title="No table here" icon="lost" text={message} />;
  const title = code === "internal_error" ? "This table has stopped" : "This table is closed";
  return <DeadEnd title={title} icon="leave" text={message} />;
}

/** For a room whose game is not in this page's catalog: it was added since, or has been removed. */
export function UnknownGame({ id }: { id: string }) {
  const catalog = useLoaded(api.catalog, id).value;
  if (!catalog) return <LoadingPage />;
  if (!catalog.items.some((game) => game.id === id)) {
    const text = `This table plays ${id}, which has been removed from this server.`;
    return <DeadEnd title="This game is no longer here" icon="games" text={text} />;
  }
  return (
    <Notice title="This game is new here" art={<Icon name="games" />}>
      <p class="muted">The server has been updated since this page was opened.</p>
      <Button kind="primary" onClick={() => location.reload()}>
        Reload
      </Button>
    </Notice>
  );
}

/** Stands in for a table that cannot be entered without a socket. */
export function BlockedPage() {
  return (
    <Notice title={BLOCKED} art={<Icon name="offline" />} hideConnectionBanner>
      <BlockedAdvice />
      <p class="row" role="status">
        <Spinner /> This page keeps trying.
      </p>
    </Notice>
  );
}
