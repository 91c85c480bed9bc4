import "./join-panel.css";
import { Button, Icon } from "../../ui";
import { freeSeatFor, isLocalOnly, LOCAL_ONLY_CURE, useRoom } from "../session";

/** A longer code takes two lines, so that it can still be read from afar. */
const LETTERS_IN_A_LINE = 10;

/** The table's code, with the QR code and the address that lead to it. */
export function JoinPanel() {
  const room = useRoom();
  const { link, room: code, hasPassword } = room.info;
  const seat = freeSeatFor(room);
  const letters = code.length > LETTERS_IN_A_LINE ? Math.ceil(code.length / 2) : code.length;
  return (
    <section class="tv-way-in" aria-label="How to join">
      {isLocalOnly(link) ? (
        <>
          <p class="tv-cure muted">{LOCAL_ONLY_CURE}</p>
          <h2>Table code</h2>
        </>
      ) : (
        <>
          <h2>Scan to play</h2>
          <img src={`/api/rooms/${code}/qr.svg`} alt="QR code of the table's link" />
          <p class="muted">
            or go to <b>{new URL(link).host}</b> and enter
          </p>
        </>
      )}
      <b class="tv-code" translate={false} style={{ "--letters": letters }}>
        {code.slice(0, letters)}
        {code.length > letters && <span>{code.slice(letters)}</span>}
      </b>
      {hasPassword && (
        <p class="muted">
          <Icon name="lock" /> Ask the host for the password
        </p>
      )}
      {seat !== undefined && (
        <Button small kind="primary" onClick={() => room.act({ type: "room.sit", seat })}>
          Join the game
        </Button>
      )}
    </section>
  );
}
