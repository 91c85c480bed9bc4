import { useRef } from "preact/hooks";
import { copyFrom } from "../../lib";

import { Button, toast } from "../../ui";
import { isLocalOnly, LOCAL_ONLY_CURE, useRoom } from "../session";
import { LobbyInvites } from "./LobbyInvites";

/** The ways to a table: its code, its link, its QR code, and an invite to a friend. */
export function Invite() {
  const { info, game } = useRoom();
  return (
    <>
      <LinkCard code={info.room} address={info.link} game={game.name} of="table" />
      <LobbyInvites />
    </>
  );
}

interface LinkCardProps {
  code: string;
  address: string;
  game: string;
  of: "table" | "event";
}

export function LinkCard({ code, address, game, of }: LinkCardProps) {
  const link = useRef<HTMLInputElement>(null);
  const localOnly = isLocalOnly(address);

  async function copy() {
    const copied = link.current && (await copyFrom(link.current));
    toast(copied ? "Link copied" : "The link is selected, ready to copy");
  }

  // Dismissing the share sheet rejects, and needs no answer.
  const share = () => navigator.share({ title: `Play ${game}`, url: address }).catch(() => {});

  return (
    <div class="invite">
      <p class="invite-code">
        <small class="tiny muted">Friends join with the code</small>
        <b translate={false} style={{ "--letters": code.length }}>
          {code}
        </b>
      </p>
      {localOnly ? (
        <p class="invite-qr invite-local">This link opens only on this computer</p>
      ) : (
        <img
          class="invite-qr"
          src={`/api/rooms/${code}/qr.svg`}
          alt={`QR code of the ${of}'s link`}
          width={120}
          height={120}
        />
      )}
      <div class="actions">
        <Button small kind="primary" icon="copy" onClick={copy}>
          Copy link
        </Button>
        {"share" in navigator && <Button small icon="share" aria-label="Share" onClick={share} />}
      </div>
      <input
        ref={link}
        class="input invite-link muted"
        aria-label={`Link to this ${of}`}
        readOnly
        value={address}
        onFocus={(event) => event.currentTarget.select()}
      />
      {localOnly && <small class="invite-cure muted">{LOCAL_ONLY_CURE}</small>}
    </div>
  );
}
