import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { classes } from "../../lib";

/** Steps this coarse keep the size from changing with every move. */
const STEP = 0.92;
const MOST_STEPS = 20;

interface FittedProps {
  /** Set for something drawn for a phone. It is laid out at that size, and then blown up. */
  enlarged?: boolean;
  className?: string;
  children: ComponentChildren;
}

/** Shrinks its children until all of them show, since nobody can scroll a TV. */
export function Fitted({ enlarged, className, children }: FittedProps) {
  const sheet = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => fit(sheet.current));
  useLayoutEffect(() => {
    const content = sheet.current;
    if (!content?.parentElement) return;
    // An observer may not resize what it observes in the same frame.
    const observer = new ResizeObserver(() => requestAnimationFrame(() => fit(sheet.current)));
    observer.observe(content);
    observer.observe(content.parentElement);
    return () => observer.disconnect();
  }, []);
  return (
    <div class={classes("tv-fitted", className)}>
      <div ref={sheet} class={classes(enlarged && "tv-enlarged")}>
        {children}
      </div>
    </div>
  );
}

function fit(content: HTMLElement | null): void {
  const box = content?.parentElement;
  if (!content || !box) return;
  const typeSize = (element: Element) => Number.parseFloat(getComputedStyle(element).fontSize);
  const largest = typeSize(box) / typeSize(content);
  for (let step = 0; step <= MOST_STEPS; step++) {
    const scale = largest * STEP ** step;
    content.style.setProperty("--fit", String(scale));
    const tooTall = content.offsetHeight * scale > box.clientHeight + 2;
    if (!tooTall && content.scrollWidth <= content.clientWidth + 1) return;
  }
}
