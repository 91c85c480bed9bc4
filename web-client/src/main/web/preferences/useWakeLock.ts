import { useEffect } from "preact/hooks";
import { useStore } from "../lib/store";
import { preferences } from "./preferences";

/** Browsers offer it only on HTTPS and localhost. */
export const canKeepAwake = "wakeLock" in navigator;

/** Keeps the screen on while nobody touches it, unless this device would rather sleep. */
export function useWakeLock(needed: boolean): void {
  const wanted = useStore(preferences).keepAwake && needed && canKeepAwake;
  useEffect(() => {
    if (!wanted) return;
    let lock: Promise<WakeLockSentinel | undefined> | undefined;
    const release = () => lock?.then((held) => held?.release());
    // The browser lets go whenever the page is hidden, and refuses on a low battery.
    const hold = () => {
      release();
      if (!document.hidden) lock = navigator.wakeLock.request("screen").catch(() => undefined);
    };
    hold();
    document.addEventListener("visibilitychange", hold);
    return () => {
      document.removeEventListener("visibilitychange", hold);
      release();
    };
  }, [wanted]);
}
