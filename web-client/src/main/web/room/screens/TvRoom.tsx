import { useWakeLock } from "../../browser/useWakeLock";
import { useStore } from "../../lib/store";
import { Page } from "../../page/Page";
import { Company } from "../../ui/Avatar";
import { ReactionsShown } from "../chat/ReactionsShown";
import { PAUSED, peopleIn, RoomContext, type RoomProps, roomOf } from "../session/room";
import { useMoveSounds } from "../session/useMoveSounds";
import { TvScreen } from "./TvScreen";

/** A room on a TV. A game with no screen for one is shown as a spectator sees it. */
export function TvRoom(props: RoomProps) {
  const { attendance, info, game } = props;
  const inMatch = !!useStore(attendance.view) && info.status !== "lobby";
  const paused = useStore(attendance.paused);
  useWakeLock(true);
  useMoveSounds(attendance.view, game.sounds);
  return (
    <RoomContext.Provider value={roomOf(props, () => {})}>
      <Page
        title={`${game.name} ${info.room}`}
        layout="room"
        holdup={paused ? PAUSED : undefined}
        tools={
          <b class="tv-header-code" translate={false}>
            {info.room}
          </b>
        }
      >
        <Company.Provider value={peopleIn(info)}>
          {inMatch && !game.Tv ? (
            <game.Match />
          ) : (
            <TvScreen>{inMatch && game.Tv && <game.Tv />}</TvScreen>
          )}
        </Company.Provider>
        <ReactionsShown attendance={attendance} />
      </Page>
    </RoomContext.Provider>
  );
}
