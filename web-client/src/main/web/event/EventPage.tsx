import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { EventInfo, User } from "protocol";
import { useDelayedFlag, useStore } from "../lib";
import type { Refusal } from "../net";
import { DeadEnd, LoadingPage } from "../page";
import { JoinRefused, UnknownGame } from "../room/screens/JoinPages";
import { useGameScreens } from "../room/screens/RoomPage";
import { RoomScreen } from "../room/screens/RoomScreen";
import { AroundTableContext, type Audience, RoomSession } from "../room/session";
import { TvConnecting, TvRefused } from "../room/tv/TvJoinPages";
import { toast } from "../ui";
import { WithdrawDialog } from "./EventMenu";
import { EventNews } from "./EventNews";
import { EventButton, EventScreen } from "./EventScreen";
import { EventSession } from "./EventSession";
import { type CurrentEvent, CurrentEventContext, useEvent } from "./event";
import { TvEvent } from "./TvEvent";

/** A finished table stays long enough to show its last trick and its score. */
const LINGER_MILLIS = 10_000;

/** An event: its own page, and in each round the viewer's table. */
export function EventPage({
  code,
  user,
  audience,
}: {
  code: string;
  user: User;
  audience: Audience;
}) {
  const session = useMemo(() => new EventSession(code, user, audience), [code, user.id]);
  const info = useStore(session.event);
  const progress = useStore(session.progress);
  const refusal = useStore(session.refusal);
  const game = useGameScreens(info?.game);
  const [table, showTable] = useShownTable(info);
  useLayoutEffect(() => session.connect(), [session]);

  const onTv = audience === "tv";
  if (refusal)
    return onTv ? (
      <TvRefused session={session} refusal={refusal} />
    ) : (
      <EventRefused session={session} refusal={refusal} />
    );
  if (!info) return onTv ? <TvConnecting /> : <LoadingPage />;
  if (!game) return <UnknownGame id={info.game} />;
  const event: CurrentEvent = {
    session,
    info,
    game,
    me: user.id,
    isOrganiser: info.organiser === user.id,
    away: progress?.away ?? [],
    progress: progress?.round === info.round ? progress.tables : [],
    open: ({ room }) => showTable(room),
  };
  return (
    <CurrentEventContext.Provider value={event}>
      {onTv ? (
        <TvEvent />
      ) : (
        <>
          <EventNews />
          {table ? (
            <TablePage key={table} code={table} leave={() => showTable(undefined)} />
          ) : (
            <EventScreen />
          )}
        </>
      )}
    </CurrentEventContext.Provider>
  );
}

/** Goes to the viewer's table as each round begins, and leaves any table soon after it ends. */
function useShownTable(info: EventInfo | undefined) {
  const [shown, show] = useState<string>();
  const mine = info?.you?.room;
  const inPlay = info?.tables.some(({ room, points }) => room === shown && !points);
  const lingered = useDelayedFlag(!!shown && !inPlay, LINGER_MILLIS);
  useLayoutEffect(() => {
    if (mine) show(mine);
  }, [mine]);
  useLayoutEffect(() => {
    if (lingered) show((table) => (table === mine ? table : undefined));
  }, [lingered]);
  return [shown, show] as const;
}

function TablePage({ code, leave }: { code: string; leave(): void }) {
  const {
    session: { user },
    game,
    info: { you },
  } = useEvent();
  // A player's seat is theirs already, and one who has only come to watch must not ask for it.
  const session = useMemo(() => new RoomSession(code, user, "member", true), [code]);
  const info = useStore(session.info);
  const refusal = useStore(session.refusal);
  const view = useStore(session.view);
  const over = !!refusal || info?.status === "lobby";
  useLayoutEffect(() => session.connect(), [session]);
  useLayoutEffect(() => {
    if (refusal && refusal.code !== "left") toast(refusal.message);
    if (over) leave();
  }, [over]);
  if (!info || over || !view) return <LoadingPage />;
  return (
    <AroundTableContext.Provider
      value={{
        tool: <EventButton />,
        withdraw: you && ((close) => <WithdrawDialog onClose={close} />),
        leave,
      }}
    >
      <RoomScreen session={session} info={info} game={game} />
    </AroundTableContext.Provider>
  );
}

function EventRefused({ session, refusal }: { session: EventSession; refusal: Refusal }) {
  if (["password_required", "wrong_password", "name_imitates"].includes(refusal.code))
    return <JoinRefused session={session} refusal={refusal} />;
  const texts: Record<string, string> = {
    kicked: "The organiser removed you from this event.",
    expired: "It closed, since nobody was playing. Any results are in your history.",
    closed: "An administrator has closed it. Any results are in your history.",
    left: "You have left this event.",
    not_admitted: "You cannot join this event.",
  };
  return (
    <DeadEnd
      title="You are not in this event"
      icon="leave"
      text={texts[refusal.code] ?? refusal.message}
    />
  );
}
