import { useEffect } from "preact/hooks";
import { useStore } from "../lib/store";
import { preferences } from "./preferences";
import { keepScreenOn } from "./wakeLock";

/** Keeps the screen on while nobody touches it, unless this device would rather sleep. */
export function useWakeLock(needed: boolean): void {
  const wanted = useStore(preferences).keepAwake && needed;
  useEffect(() => (wanted ? keepScreenOn() : undefined), [wanted]);
}
