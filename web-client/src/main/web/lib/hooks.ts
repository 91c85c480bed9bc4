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

/** Calls back when a pointer goes down anywhere but in this element. */
export function usePressOutside(element: RefObject<HTMLElement>, pressed: () => void): void {
  const latest = useRef(pressed);
  latest.current = pressed;
  useLayoutEffect(() => {
    const listener = ({ target }: Event) => {
      if (!element.current?.contains(target as Node)) latest.current();
    };
    document.addEventListener("pointerdown", listener);
    return () => document.removeEventListener("pointerdown", listener);
  }, [element]);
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
