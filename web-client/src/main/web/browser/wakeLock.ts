import { useEffect } from "preact/hooks";
import { useStore } from "../lib";
import { preferences } from "./preferences";

/** A way to keep the screen on. */
interface WakeLockStrategy {
  /** Does nothing while the screen is already kept on. */
  ask(): void;
  stop(): void;
}

/** Safari grants a request only during one of these, and so refuses after a load or a return. */
const GESTURES = ["pointerup", "keydown"];

/** Keeps the screen on until the function that it returns is called. */
export function keepScreenOn(): () => void {
  const strategy = "wakeLock" in navigator ? wakeLock() : blankVideo();
  // The browser lets go whenever the page is hidden.
  const ask = () => document.hidden || strategy.ask();
  const occasions = [...GESTURES, "visibilitychange"];
  for (const type of occasions) document.addEventListener(type, ask, { capture: true });
  ask();
  return () => {
    for (const type of occasions) document.removeEventListener(type, ask, { capture: true });
    strategy.stop();
  };
}

function wakeLock(): WakeLockStrategy {
  let held: WakeLockSentinel | undefined;
  let asking = false;
  let stopped = false;
  return {
    async ask() {
      if (asking || held?.released === false) return;
      asking = true;
      // Also refused on a low battery.
      held = await navigator.wakeLock.request("screen").catch(() => undefined);
      asking = false;
      if (stopped) held?.release();
    },
    stop() {
      stopped = true;
      held?.release();
    },
  };
}

/**
 * Wake locks need HTTPS, which a server on the home network lacks. But browsers also keep the
 * screen on for a video call, however small and silent, so this shows a still of one pixel.
 */
function blankVideo(): WakeLockStrategy {
  const canvas = Object.assign(document.createElement("canvas"), { width: 2, height: 2 });
  const pen = canvas.getContext("2d");
  const stream = canvas.captureStream();
  const video = Object.assign(document.createElement("video"), {
    className: "screen-keeper",
    ariaHidden: "true",
    muted: true,
    playsInline: true,
    srcObject: stream,
  });
  document.body.append(video);
  return {
    ask() {
      if (!video.paused) return;
      pen?.fillRect(0, 0, 1, 1);
      video.play().catch(() => undefined);
    },
    stop() {
      for (const track of stream.getTracks()) track.stop();
      video.remove();
    },
  };
}

/** Keeps the screen on while nobody touches it, unless this device would rather sleep. */
export function useWakeLock(needed: boolean): void {
  const wanted = useStore(preferences).keepAwake && needed;
  useEffect(() => (wanted ? keepScreenOn() : undefined), [wanted]);
}
