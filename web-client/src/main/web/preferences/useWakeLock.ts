import { useEffect } from "preact/hooks";
import { useStore } from "../lib/store";
import { preferences } from "./preferences";
import { keepScreenOn } from "./screen";

/** Keeps the screen on while nobody touches it, unless this device would rather sleep. */
export function useWakeLock(needed: boolean): void {
  const wanted = useStore(preferences).keepAwake && needed;
  useEffect(() => {
    if (!wanted) return;
    let release: (() => void) | undefined;
    // The browser lets go whenever the page is hidden.
    const hold = () => {
      release?.();
      release = document.hidden ? undefined : keepScreenOn();
    };
    hold();
    document.addEventListener("visibilitychange", hold);
    return () => {
      document.removeEventListener("visibilitychange", hold);
      release?.();
    };
  }, [wanted]);
}
