import { useLayoutEffect, useRef } from "preact/hooks";

/**
 * Makes an element a stop for Tab while it overflows, since Safari's keys cannot scroll it else.
 */
export function useScrollStop<Scroller extends HTMLElement>() {
  const scroller = useRef<Scroller>(null);
  useLayoutEffect(() => {
    const element = scroller.current;
    if (!element) return;
    const observer = new ResizeObserver(() => {
      if (element.scrollHeight > element.clientHeight) element.tabIndex = 0;
      else element.removeAttribute("tabindex");
    });
    for (const part of [element, ...element.children]) observer.observe(part);
    return () => observer.disconnect();
  }, []);
  return scroller;
}
