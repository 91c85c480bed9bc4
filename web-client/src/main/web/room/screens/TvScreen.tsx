import "./tv.css";
import type { ComponentChildren } from "preact";
import { useWakeLock } from "../../browser/wakeLock";
import { Button } from "../../ui";
import { Roster } from "../lobby/Seats";
import { StartButton } from "../lobby/StartButton";
import { freeSeatFor, isLocalOnly, LOCAL_ONLY_CURE, useRoom } from "../session";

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
