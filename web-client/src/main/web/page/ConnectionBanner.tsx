import { useState } from "preact/hooks";
import { useDelayedFlag } from "../lib/hooks";
import { useStore } from "../lib/store";
import { connection } from "../net/connection";
import { connectionProblem } from "../net/connectionProblem";
import { online } from "../net/online";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Spinner } from "../ui/Spinner";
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
          <p class="trouble">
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
      <p class="trouble">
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
