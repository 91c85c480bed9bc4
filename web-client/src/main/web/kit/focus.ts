import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/** Focuses an element as it appears, unless the person is busy in the chat, a menu or a dialog. */
export function useArrivalFocus<Target extends HTMLElement>() {
  const target = useRef<Target>(null);
  useLayoutEffect(() => {
    const busy = document.activeElement?.closest("input, dialog, [role=menu]");
    if (!busy) target.current?.focus({ preventScroll: true });
  }, []);
  return target;
}

/** Catches the focus when whatever held it leaves the stage, and gives it to the last headline. */
export function useKeptFocus(stage: RefObject<HTMLElement>): void {
  useLayoutEffect(() => {
    const within = stage.current;
    if (!within) return;
    const rescue = () => {
      if (document.activeElement !== document.body) return;
      const headline = [...within.querySelectorAll<HTMLElement>(".party-headline")].at(-1);
      (headline ?? within).focus({ preventScroll: true });
    };
    rescue();
    let holder = document.activeElement;
    const note = () => {
      holder = document.activeElement;
    };
    const observer = new MutationObserver(() => holder?.isConnected || rescue());
    observer.observe(within, { childList: true, subtree: true });
    document.addEventListener("focusin", note);
    return () => {
      observer.disconnect();
      document.removeEventListener("focusin", note);
    };
  }, [stage]);
}
