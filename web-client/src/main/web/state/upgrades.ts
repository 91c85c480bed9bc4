import { CLIENT_VERSION, connection, servedVersion } from "../net";
import { toast } from "../ui";
import { isBusy, watchActivity } from "./busy";

const ROUTINE_MILLIS = 5 * 60_000;
const PENDING_MILLIS = 5_000;
const FIRST_DELAY_MILLIS = 60_000;

/**
 * The versions that this tab has left or reloaded for, once for each time. They cross a reload in
 * the history entry, since storage may be refused.
 */
const tried: string[] = history.state?.triedVersions ?? [];

/** Another version, and since when it has been the server's only answer. */
let otherVersion: { version: string; since: number } | undefined;
let timer: number | undefined;

/** Reloads the page at a quiet moment once the server has another client to give. */
export function watchUpgrades(): void {
  watchActivity();
  if (history.state?.upgradingFrom) {
    if (history.state.upgradingFrom !== CLIENT_VERSION) toast("Parlor has been updated");
    history.replaceState({ ...history.state, upgradingFrom: undefined }, "");
  }
  let reconnection = false;
  connection.opened.subscribe(() => {
    if (reconnection) lookForUpgrade();
    reconnection = true;
  });
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) lookForUpgrade();
  });
  lookIn(isRunning(CLIENT_VERSION) ? ROUTINE_MILLIS : PENDING_MILLIS);
}

export async function lookForUpgrade(): Promise<void> {
  const version = await servedVersion();
  if (version && isRunning(version)) otherVersion = undefined;
  else if (version) {
    if (otherVersion?.version !== version) otherVersion = { version, since: performance.now() };
    const settled = performance.now() - otherVersion.since >= delayBeforeReload(version);
    if (settled && !isBusy()) reloadFor(version);
  }
  lookIn(otherVersion ? PENDING_MILLIS : ROUTINE_MILLIS);
}

function lookIn(millis: number): void {
  clearTimeout(timer);
  timer = setTimeout(lookForUpgrade, millis);
}

/** Behind a balancer, the script and the styles may have come from different servers. */
function isRunning(version: string): boolean {
  const styles = getComputedStyle(document.documentElement).getPropertyValue("--client-version");
  return version === CLIENT_VERSION && styles.includes(version);
}

/**
 * While servers of two versions answer in turn, each would send the tab to the other for ever. So
 * a version already tried must first be the only answer for a while, twice as long each time.
 */
function delayBeforeReload(version: string): number {
  const tries = tried.filter((other) => other === version).length;
  return tries === 0 ? 0 : FIRST_DELAY_MILLIS * 2 ** (tries - 1);
}

function reloadFor(version: string): void {
  const left = tried.includes(CLIENT_VERSION) ? [] : [CLIENT_VERSION];
  const triedVersions = [...tried, ...new Set([...left, version])];
  history.replaceState({ ...history.state, triedVersions, upgradingFrom: CLIENT_VERSION }, "");
  location.reload();
}
