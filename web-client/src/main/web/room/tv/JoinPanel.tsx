import type { ComponentChildren } from "preact";
import "./join-panel.css";
import { Button, Icon } from "../../ui";
import { freeSeatFor, isLocalOnly, LOCAL_ONLY_CURE, useRoom } from "../session";

/** A longer code takes two lines, so that it can still be read from afar. */
const LETTERS_IN_A_LINE = 10;

export function JoinPanel() {
  const room = useRoom();
  const { link, room: code, hasPassword } = room.info;
  const seat = freeSeatFor(room);
  return (
    <WayIn link={link} code={code} hasPassword={hasPassword}>
      {seat !== undefined && (
        <Button small kind="primary" onClick={() => room.act({ type: "room.sit", seat })}>
          Join the game
        </Button>
      )}
    </WayIn>
  );
}

interface WayInProps {
  link: string;
  code: string;
  hasPassword: boolean;
  children?: ComponentChildren;
}

/** A room's code, with the QR code and the address that lead to it. */
export function WayIn({ link, code, hasPassword, children }: WayInProps) {
  const cut = code.length > LETTERS_IN_A_LINE ? Math.ceil(code.length / 2) : code.length;
  const lines = [code.slice(0, cut), code.slice(cut)];
  return (
    <section class="tv-way-in" aria-label="How to join">
      {isLocalOnly(link) ? (
        <>
          <p class="tv-cure muted">{LOCAL_ONLY_CURE}</p>
          <h2>Code</h2>
        </>
      ) : (
        <>
          <h2>Scan to play</h2>
          <img src={`/api/rooms/${code}/qr.svg`} alt="QR code of the table's link" />
          <p class="muted">
            or go to <Address link={link} /> and enter
          </p>
        </>
      )}
      <b class="tv-code" translate={false} style={{ "--letters": Math.max(...lines.map(widthOf)) }}>
        {lines[0]}
        {lines[1] && <span>{lines[1]}</span>}
      </b>
      {hasPassword && (
        <p class="muted">
          <Icon name="lock" /> Ask for the password
        </p>
      )}
      {children}
    </section>
  );
}

/** In ordinary letters. M and W are half as wide again. */
function widthOf(letters: string): number {
  return letters.length + letters.replace(/[^MW]/g, "").length / 2;
}

/** A long one breaks before a dot or the port, and not within a word. */
function Address({ link }: { link: string }) {
  const parts = new URL(link).host.split(/(?=[.:])/);
  return <b translate={false}>{parts.flatMap((part, index) => [<wbr key={index} />, part])}</b>;
}
