import { useEffect } from "preact/hooks";
import { useStore } from "../lib";
import { online, type Refusal } from "../net";
import { Notice } from "../page";
import { lookForUpgrade } from "../state";
import { Icon, Spinner } from "../ui";

/** Stands in for every page until the server first answers. */
export function UnreachablePage({ refusal }: { refusal: Refusal }) {
  // This may be the service worker's spare copy of the client, and older than the server's.
  useEffect(() => () => lookForUpgrade(), []);
  const [title, advice] = useStore(online)
    ? ["Parlor can't be reached", "The server may be restarting, or switched off."]
    : ["You are offline", "Check this device's Wi-Fi or mobile data."];
  return (
    <Notice title={title} art={<Icon name="offline" />}>
      <p class="muted">
        {refusal.code === "unreachable" ? advice : refusal.message} Your games are safe.
      </p>
      <p class="row" role="status">
        <Spinner /> This page keeps trying.
      </p>
    </Notice>
  );
}
