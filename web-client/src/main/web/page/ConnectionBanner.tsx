import { useState } from "preact/hooks";
import { useDelayedFlag, useStore } from "../lib";
import { connection, connectionProblem, online } from "../net";
import { Button, Dialog, Spinner } from "../ui";
import { BLOCKED, BlockedAdvice } from "./BlockedAdvice";

const BLIP_MILLIS = 1_000;
const OFFLINE = "You are offline. Reconnecting…";

/** Says why nothing is happening: the connection is lost, or else play is paused. */
export function ConnectionBanner({ pauseReason }: { pauseReason?: string }) {
  const reconnecting = useDelayedFlag(useStore(connection.status) === "connecting", BLIP_MILLIS);
  const restarting = useStore(connection.restarting);
  const known = useStore(connectionProblem);
  const cause = restarting ? "The server is restarting" : "Connection lost";
  const reason = known?.kind === "limit" ? known.message : `${cause}. Reconnecting…`;
  const hasNetwork = useStore(online);
  const why = hasNetwork ? reason : OFFLINE;
  const message = reconnecting ? why : pauseReason;
  return (
    <div class="trouble-spot" role="status">
      {known?.kind === "blocked" && hasNetwork ? (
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
