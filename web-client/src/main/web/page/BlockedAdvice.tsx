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
