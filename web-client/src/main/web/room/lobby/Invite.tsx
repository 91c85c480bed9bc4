import { useRef } from "preact/hooks";
import { copyFrom } from "../../lib";

import { Button, toast } from "../../ui";
import { isLocalOnly, LOCAL_ONLY_CURE, useRoom } from "../session";
import { LobbyInvites } from "./LobbyInvites";

/** The ways to a table: its code, its link, its QR code, and an invite to a friend. */
export function Invite() {
  const { info, game } = useRoom();
  const link = useRef<HTMLInputElement>(null);
  const localOnly = isLocalOnly(info.link);

  async function copy() {
    const copied = link.current && (await copyFrom(link.current));
    toast(copied ? "Link copied" : "The link is selected, ready to copy");
  }

  // Dismissing the share sheet rejects, and needs no answer.
  const share = () =>
    navigator.share({ title: `Play ${game.name}`, url: info.link }).catch(() => {});

  return (
    <>
      <div class="invite">
        <p class="invite-code">
          <small class="tiny muted">Friends join with the code</small>
          <b translate={false} style={{ "--letters": info.room.length }}>
            {info.room}
          </b>
        </p>
        {localOnly ? (
          <p class="invite-qr invite-local">This link opens only on this computer</p>
        ) : (
          <img
            class="invite-qr"
            src={`/api/rooms/${info.room}/qr.svg`}
            alt="QR code of the table's link"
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
          aria-label="Link to this table"
          readOnly
          value={info.link}
          onFocus={(event) => event.currentTarget.select()}
        />
        {localOnly && <small class="invite-cure muted">{LOCAL_ONLY_CURE}</small>}
      </div>
      <LobbyInvites />
    </>
  );
}
