import { useContext } from "preact/hooks";
import { AroundTableContext } from "../session";
import "./room.css";
import { useLayoutEffect, useState } from "preact/hooks";
import { attended } from "../../browser/attention";
import { useWakeLock } from "../../browser/wakeLock";
import { isolated, useMediaQuery, useStore } from "../../lib";
import { Page } from "../../page";
import { inPlay, markRead, notices, useNoReload } from "../../state";
import { IconButton, KnownUsers, toast } from "../../ui";
import { ChatButton } from "../chat/ChatButton";
import { ChatColumn, useChatColumn } from "../chat/ChatColumn";
import { ReactButton, ReactionsShown } from "../chat/ReactionViews";
import { Lobby } from "../lobby/Lobby";
import { QuickLobby } from "../lobby/QuickLobby";
import type { RoomProps } from "../session";
import { isAsked, PAUSED, peopleIn, RoomContext, roomOf, useMoveSounds } from "../session";
import { TvScreen } from "../tv/TvScreen";
import { MissedDialog } from "./MissedDialog";
import { RoomMenu } from "./RoomMenu";
import { useRoomNotices } from "./useRoomNotices";

/** A joined room's lobby or match, with the chat beside it where there is space. */
export function RoomScreen(props: RoomProps) {
  const { session, info, game } = props;
  const view = useStore(session.view);
  const queued = useStore(session.quick)?.ready.includes(session.user.id);
  const paused = useStore(session.paused);
  const wide = useMediaQuery("(min-width: 68rem) and (min-height: 32rem)");
  const [tvWanted, showTv] = useState(false);
  // A player's own page may turn to their hand at any time, so it is never the one for a TV.
  const event = useContext(AroundTableContext);
  const tvOffered = wide && !session.seat && !event;
  const asTv = tvOffered && tvWanted;
  const chat = useChatColumn(session, !asTv);
  const [lobbyWanted, showLobby] = useState(false);

  useLayoutEffect(() => showLobby(false), [info.matchId]);

  useLayoutEffect(
    () =>
      session.nudged.subscribe(({ name }) => {
        toast(`${isolated(name)} nudged you. It's your turn!`);
        if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(200);
      }),
    [session],
  );

  const playing = info.status === "playing" && !!session.seat;
  useLayoutEffect(() => {
    inPlay.set(playing);
    return () => inPlay.set(false);
  }, [playing]);

  // The result is before their eyes, so they need no notice of it.
  const result = useStore(notices).filter(({ url }) => url === `/games/${info.matchId}`);
  const seen = useStore(attended) && info.status === "finished";
  useLayoutEffect(() => {
    if (seen) markRead(result);
  });

  const asked = isAsked(view?.you);

  useNoReload(asked);
  useMoveSounds(session, game.id, game.sounds);
  useWakeLock(
    (info.status === "playing" && !info.turnHours) || (!!info.quick && info.status === "lobby"),
  );

  const room = roomOf(props, showLobby);
  useRoomNotices(room);
  const inMatch =
    view && (info.status === "playing" || (info.status === "finished" && !lobbyWanted && !queued));
  const Between = info.quick ? QuickLobby : Lobby;
  const { partOf } = info;
  const title = partOf
    ? `${game.name}, round ${partOf.round}, table ${partOf.table}`
    : `${game.name} ${info.room}`;
  return (
    <RoomContext.Provider value={room}>
      <Page
        title={asked ? `Your turn · ${title}` : title}
        layout="room"
        pauseReason={paused ? PAUSED : undefined}
        tools={
          <>
            {tvOffered && (
              <IconButton
                icon="tv"
                label="TV view"
                aria-pressed={asTv}
                onClick={() => showTv(!asTv)}
              />
            )}
            {event?.tool}
            <ReactButton />
            <ChatButton column={chat} />
            <RoomMenu />
          </>
        }
      >
        <KnownUsers.Provider value={peopleIn(info)}>
          {asTv ? <TvScreen inMatch={!!inMatch} /> : inMatch ? <game.Match /> : <Between />}
        </KnownUsers.Provider>
        <ReactionsShown session={session} />
        <MissedDialog />
        {chat.open && <ChatColumn column={chat} />}
      </Page>
    </RoomContext.Provider>
  );
}
