import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { classes } from "../../lib";

/** Steps this coarse keep the size from changing with every move. */
const STEP = 0.92;
const MOST_STEPS = 20;

interface FittedProps {
  /** Set for something drawn for a phone. It is laid out at that size, and then blown up. */
  enlarged?: boolean;
  /** How many times larger than the type around it this may grow, where there is room. */
  growth?: number;
  children: ComponentChildren;
}

/** Shrinks its children until all of them show, since nobody can scroll a TV. */
export function Fitted({ enlarged, growth = 1, children }: FittedProps) {
  const sheet = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => fit(sheet.current, growth));
  useLayoutEffect(() => {
    const content = sheet.current;
    if (!content?.parentElement) return;
    // An observer may not resize what it observes in the same frame.
    const observer = new ResizeObserver(() =>
      requestAnimationFrame(() => fit(sheet.current, growth)),
    );
    observer.observe(content);
    observer.observe(content.parentElement);
    return () => observer.disconnect();
  }, [growth]);
  return (
    <div class="tv-fitted">
      <div ref={sheet} class={classes(enlarged && "tv-enlarged")}>
        {children}
      </div>
    </div>
  );
}

function fit(content: HTMLElement | null, growth: number): void {
  const box = content?.parentElement;
  if (!content || !box) return;
  const typeSize = (element: Element) => Number.parseFloat(getComputedStyle(element).fontSize);
  const largest = (growth * typeSize(box)) / typeSize(content);
  for (let step = 0; step <= MOST_STEPS; step++) {
    const scale = largest * STEP ** step;
    content.style.setProperty("--fit", String(scale));
    const tooTall = content.offsetHeight * scale > box.clientHeight + 2;
    if (!tooTall && content.scrollWidth <= content.clientWidth + 1) return;
  }
}
