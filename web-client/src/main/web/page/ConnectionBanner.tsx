import { useState } from "preact/hooks";
import { useDelayedFlag, useStore } from "../lib";
import { connection, connectionProblem, online } from "../net";
import { Button, Dialog, Spinner } from "../ui";

const BLIP_MILLIS = 1_000;
const OFFLINE = "You are offline. Reconnecting…";

/** Why nothing is happening, if so: the connection is lost, or else play is paused. */
export function useInterruption(pauseReason?: string): string | undefined {
  const reconnecting = useDelayedFlag(useStore(connection.status) === "connecting", BLIP_MILLIS);
  const restarting = useStore(connection.restarting);
  const known = useStore(connectionProblem);
  const cause = restarting ? "The server is restarting" : "Connection lost";
  const reason = known?.kind === "limit" ? known.message : `${cause}. Reconnecting…`;
  const hasNetwork = useStore(online);
  const why = hasNetwork ? reason : OFFLINE;
  if (known?.kind === "blocked" && hasNetwork) return BLOCKED;
  return reconnecting ? why : pauseReason;
}

/** Says why nothing is happening. */
export function ConnectionBanner({ pauseReason }: { pauseReason?: string }) {
  const message = useInterruption(pauseReason);
  return (
    <div class="trouble-spot" role="status">
      {message === BLOCKED ? (
        <Blocked />
      ) : (
        message && (
          <p class="trouble row">
            <Spinner /> {message}
          </p>
        )
      )}
    </div>
  );
}

function Blocked() {
  const [explaining, setExplaining] = useState(false);
  return (
    <>
      <p class="trouble row">
        {BLOCKED}
        <Button small onClick={() => setExplaining(true)}>
          What to do
        </Button>
      </p>
      {explaining && (
        <Dialog title={BLOCKED} onClose={() => setExplaining(false)}>
          <BlockedAdvice />
        </Dialog>
      )}
    </>
  );
}

export const BLOCKED = "Live play is blocked";

/** What a player and a host can do when pages load and the socket does not open. */
export function BlockedAdvice() {
  return (
    <div class="blocked-advice">
      <p class="muted">
        This page loaded, but something between you and the server stops the live connection that
        games need.
      </p>
      <p>
        <strong>If it is only you,</strong> turn off any VPN or iCloud Private Relay for this site,
        or try another network.
      </p>
      <p>
        <strong>If it is everyone,</strong> whoever runs this server must have its proxy pass
        WebSocket upgrades on <code>/ws</code>, with the site's address unchanged. Parlor's log and
        its manual on proxies say more.
      </p>
    </div>
  );
}
