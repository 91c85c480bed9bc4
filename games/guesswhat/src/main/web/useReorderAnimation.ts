import { paced, prefersReducedMotion } from "parlor/kit";
import { useLayoutEffect, useRef } from "preact/hooks";

const SLIDE_MILLIS = 600;

/** Slides a list's items from their old places whenever `order` changes. */
export function useReorderAnimation<List extends HTMLElement>(order: string) {
  const list = useRef<List>(null);
  const places = useRef(new WeakMap<Element, { x: number; y: number }>());
  useLayoutEffect(() => {
    const calm = prefersReducedMotion();
    for (const item of list.current?.querySelectorAll<HTMLElement>(":scope > *") ?? []) {
      const was = places.current.get(item);
      const now = { x: item.offsetLeft, y: item.offsetTop };
      places.current.set(item, now);
      if (was && !calm) {
        item.animate(
          { translate: [`${was.x - now.x}px ${was.y - now.y}px`, "0 0"] },
          { duration: paced(SLIDE_MILLIS), easing: "ease-in-out" },
        );
      }
    }
  }, [order]);
  return list;
}
