import { useEffect, useMemo } from "preact/hooks";
import { play } from "../../browser/audio";
import { useDelayedFlag, useStore } from "../../lib";
import { KnownUsers } from "../../ui";
import { ReactionsShown } from "../chat/ReactionViews";
import { nightScoresIn } from "../night/Standings";
import { PAUSED, peopleIn, RoomContext, type RoomProps, roomOf, useMoveSounds } from "../session";
import { SoundHint } from "./SoundHint";
import { TvPage } from "./TvPage";
import { TvScreen } from "./TvScreen";

/** From the end of a match. Its last trick or reveal can take eight seconds of this. */
const FINALE_MILLIS = 25_000;

/** A room on a TV: its lobby, its match, and then the scoreboard of the night. */
export function TvRoom(props: RoomProps) {
  const { session, info, game } = props;
  const rules = JSON.stringify(info.options);
  const playedBy = useMemo(() => rules, [info.matchId, info.status]);
  // New rules after a match mean that the host is setting up the next one.
  const settingUp = info.status === "lobby" || (info.status === "finished" && rules !== playedBy);
  const inMatch = !!useStore(session.view) && !settingUp;
  const paused = useStore(session.paused);
  const night = nightScoresIn(useStore(session.scores));
  const finaleIsOver = useDelayedFlag(info.status === "finished", FINALE_MILLIS);
  useMoveSounds(session, game.id, game.sounds);
  useRoomSounds(props);
  return (
    <RoomContext.Provider value={roomOf(props, () => {})}>
      <TvPage title={`${game.name} ${info.room}`} pauseReason={paused ? PAUSED : undefined}>
        <KnownUsers.Provider value={peopleIn(info)}>
          <TvScreen inMatch={inMatch} night={finaleIsOver ? night : undefined}>
            <SoundHint />
            <ReactionsShown session={session} />
          </TvScreen>
        </KnownUsers.Provider>
      </TvPage>
    </RoomContext.Provider>
  );
}

/** Sounds the start of a match, and each arrival between matches. */
function useRoomSounds({ session: { info } }: RoomProps): void {
  useEffect(() => {
    let before = info.value;
    return info.changes.subscribe((after) => {
      if (before && after) {
        const known = peopleIn(before).map((user) => user?.id);
        const arrived = peopleIn(after).some((user) => user && !known.includes(user.id));
        if (after.status !== "playing" && arrived) play("join");
        if (after.status === "playing" && before.status !== "playing") play("turn");
      }
      before = after;
    });
  }, [info]);
}
