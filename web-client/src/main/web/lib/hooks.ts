import type { RefObject } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";

export function useMediaQuery(query: string): boolean {
  const [matches, setMatches] = useState(() => matchMedia(query).matches);
  useEffect(() => {
    const media = matchMedia(query);
    const update = () => setMatches(media.matches);
    update();
    media.addEventListener("change", update);
    return () => media.removeEventListener("change", update);
  }, [query]);
  return matches;
}

/** An element's width in pixels, known before the first paint. */
export function useWidth(element: RefObject<HTMLElement>): number {
  const [width, setWidth] = useState(innerWidth);
  useLayoutEffect(() => {
    const measured = element.current;
    if (!measured) return;
    const measure = () => setWidth(measured.offsetWidth);
    const observer = new ResizeObserver(measure);
    measure();
    observer.observe(measured);
    return () => observer.disconnect();
  }, [element]);
  return width;
}

/** Listens for as long as the component is drawn, with its latest `handle`. */
export function useListener<E>(to: EventTarget, type: string, handle: (event: E) => void): void {
  const latest = useRef(handle);
  latest.current = handle;
  useLayoutEffect(() => {
    const listener = (event: Event) => latest.current(event as E);
    to.addEventListener(type, listener);
    return () => to.removeEventListener(type, listener);
  }, [to, type]);
}

/** Calls back when a pointer goes down anywhere but in this element. */
export function usePressOutside(element: RefObject<HTMLElement>, pressed: () => void): void {
  useListener(document, "pointerdown", ({ target }: Event) => {
    if (!element.current?.contains(target as Node)) pressed();
  });
}

/** Whether a condition has held for a while, so that a blip is never shown. */
export function useDelayedFlag(condition: boolean, millis: number): boolean {
  const [lasted, setLasted] = useState(false);
  useEffect(() => {
    setLasted(false);
    if (!condition) return;
    const timer = setTimeout(() => setLasted(true), millis);
    return () => clearTimeout(timer);
  }, [condition, millis]);
  return condition && lasted;
}
