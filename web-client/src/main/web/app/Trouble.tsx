import { useLasting } from "../lib/hooks";
import { useStore } from "../lib/store";
import { connection } from "../net/connection";
import { online } from "../net/online";
import { Spinner } from "../ui/Spinner";

const BLIP_MILLIS = 1_000;
const OFFLINE = "You are offline. Reconnecting…";

/** Says why the page is at a standstill: a lost connection, or else the reason given. */
export function Trouble({ holdup }: { holdup?: string }) {
  const reconnecting = useLasting(useStore(connection.status) === "connecting", BLIP_MILLIS);
  const restarting = useStore(connection.restarting);
  const turnedAway = useStore(connection.turnedAway);
  const cause = restarting ? "The server is restarting" : "Connection lost";
  const why = useStore(online) ? (turnedAway ?? `${cause}. Reconnecting…`) : OFFLINE;
  const trouble = reconnecting ? why : holdup;
  return (
    <div class="trouble-spot" role="status">
      {trouble && (
        <p class="trouble">
          <Spinner /> {trouble}
        </p>
      )}
    </div>
  );
}
