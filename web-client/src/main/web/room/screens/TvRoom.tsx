import type { ComponentChildren } from "preact";
import { useWakeLock } from "../../browser/wakeLock";
import { useStore } from "../../lib";
import { Page } from "../../page/Page";
import { Button, KnownUsers } from "../../ui";
import { ReactionsShown } from "../chat/ReactionViews";
import { Roster } from "../lobby/Roster";
import { StartButton } from "../lobby/StartButton";
import {
  freeSeatFor,
  isLocalOnly,
  LOCAL_ONLY_CURE,
  PAUSED,
  peopleIn,
  RoomContext,
  type RoomProps,
  roomOf,
  useMoveSounds,
  useRoom,
} from "../session";
import "./tv.css";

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

/** The room in type that reads from a sofa: the match if given, or else the lobby. */
export function TvScreen({ children: match }: { children?: ComponentChildren }) {
  useWakeLock(true);
  return (
    <div class="tv">
      <div class="tv-picture">
        {match || (
          <div class="tv-lobby stack">
            <h1 class="unseen">Lobby</h1>
            <Roster />
            <StartButton />
          </div>
        )}
        <JoinPanel />
      </div>
    </div>
  );
}

function JoinPanel() {
  const room = useRoom();
  const { info } = room;
  const seat = info.status === "playing" ? freeSeatFor(room) : undefined;
  return (
    <section class="tv-way-in stack paper" aria-label="How to join">
      {isLocalOnly(info.link) ? (
        <>
          <h2>Table code</h2>
          <p class="tv-cure">{LOCAL_ONLY_CURE}</p>
        </>
      ) : (
        <>
          <h2>Scan to play</h2>
          <img src={`/api/rooms/${info.room}/qr.svg`} alt="QR code of the table's link" />
          <p>
            or go to <b>{new URL(info.link).host}</b> and enter
          </p>
        </>
      )}
      <b class="tv-code" translate={false} style={{ "--letters": info.room.length }}>
        {info.room}
      </b>
      {info.hasPassword && <p>Ask the host for the password</p>}
      {seat !== undefined && (
        <Button small kind="primary" onClick={() => room.act({ type: "room.sit", seat })}>
          Join the game
        </Button>
      )}
    </section>
  );
}
