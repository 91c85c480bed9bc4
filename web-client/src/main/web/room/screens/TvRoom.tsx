import { useWakeLock } from "../../browser/wakeLock";
import { useStore } from "../../lib";
import { Page } from "../../page";
import { KnownUsers } from "../../ui";
import { ReactionsShown } from "../chat/ReactionViews";
import { PAUSED, peopleIn, RoomContext, type RoomProps, roomOf, useMoveSounds } from "../session";
import { TvScreen } from "./TvScreen";

/** A room on a TV. A game with no screen for one is shown as a spectator sees it. */
export function TvRoom(props: RoomProps) {
  const { session, info, game } = props;
  const inMatch = !!useStore(session.view) && info.status !== "lobby";
  const paused = useStore(session.paused);
  useWakeLock(true);
  useMoveSounds(session, game.id, game.sounds);
  return (
    <RoomContext.Provider value={roomOf(props, () => {})}>
      <Page
        title={`${game.name} ${info.room}`}
        layout="room"
        pauseReason={paused ? PAUSED : undefined}
        tools={
          <b class="tv-header-code" translate={false}>
            {info.room}
          </b>
        }
      >
        <KnownUsers.Provider value={peopleIn(info)}>
          {inMatch && !game.Tv ? (
            <game.Match />
          ) : (
            <TvScreen>{inMatch && game.Tv && <game.Tv />}</TvScreen>
          )}
        </KnownUsers.Provider>
        <ReactionsShown session={session} />
      </Page>
    </RoomContext.Provider>
  );
}
