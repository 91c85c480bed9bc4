import { useState } from "preact/hooks";
import type { User } from "protocol";
import { distinctName, sendInvite, useStatus } from "../../state";
import { Button, Dialog } from "../../ui";
import { GameChoices } from "../setup/GameChoices";

/** Invites a friend to a new table, in two taps: this one, and the game. */
export function InviteButton({ friend }: { friend: User }) {
  const [choosing, setChoosing] = useState(false);
  const status = useStatus(friend);
  const choose = (game: string) => {
    setChoosing(false);
    sendInvite(friend, game);
  };
  return (
    <>
      <Button
        small
        kind={status === "online" ? "primary" : undefined}
        aria-label={`Invite ${distinctName(friend)}`}
        onClick={() => setChoosing(true)}
      >
        Invite
      </Button>
      {choosing && (
        <Dialog title={`Invite ${distinctName(friend)} to…`} onClose={() => setChoosing(false)}>
          {status === "offline" && (
            <p class="muted">They are offline. The invite waits a day for them.</p>
          )}
          <GameChoices onChoose={({ id }) => choose(id)} />
        </Dialog>
      )}
    </>
  );
}
