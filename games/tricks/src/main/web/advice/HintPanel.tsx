import "./hint.css";
import {
  Button,
  IconButton,
  type Move,
  usePressOutside,
  useScaledMediaQuery,
  useScrollStop,
  useShortcuts,
} from "parlor/kit";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Hint } from "protocol";
import { Choices } from "./Choices";
import { MoveName } from "./Marks";

/** What the player moves with, which a hint must leave in reach. */
const CONTROLS = ".decision, .dock, .hand";

/**
 * The expert's move, at the top of the table. The game stays playable, and a tap on it closes this.
 */
export function HintPanel(props: { hint: Hint; choose(move: Move): void; onClose(): void }) {
  const { hint, choose, onClose } = props;
  const panel = useRef<HTMLElement>(null);
  const body = useScrollStop<HTMLDivElement>();
  const roomy = useScaledMediaQuery("(min-width: 60rem) and (min-height: 36rem)");
  const { choices, reason } = hint;
  const best = choices[0]?.move;

  useLayoutEffect(() => {
    const element = panel.current;
    const table = element?.closest(".card-table");
    if (!element || !table) return;
    const opener = document.activeElement as HTMLElement | null;
    element.togglePopover?.(true);
    fitAboveControls(element, table);
    element.focus({ preventScroll: true });
    const observer = new ResizeObserver(() => fitAboveControls(element, table));
    observer.observe(table);
    return () => {
      observer.disconnect();
      if (element.contains(document.activeElement)) opener?.focus({ preventScroll: true });
    };
  }, []);
  usePressOutside(panel, onClose);
  useShortcuts(({ key }) => key === "Escape" && onClose());

  if (!best) return null;
  return (
    <section
      ref={panel}
      class="hint surface paper"
      popover="manual"
      aria-label="Hint"
      aria-describedby="hint-advised"
      tabIndex={-1}
    >
      <div class="row">
        <p id="hint-advised" class="advised grow">
          Best: <MoveName move={best} />
        </p>
        <Button small kind="primary" onClick={() => choose(best)}>
          Make that move
        </Button>
        <IconButton icon="close" label="Close" onClick={onClose} />
      </div>
      <div ref={body} class="hint-body">
        {!reason && (
          <p>{choices.length > 1 ? "No other move is clearly worse." : "It is your only move."}</p>
        )}
        <Choices choices={choices} reason={reason} brief={!roomy} />
      </div>
    </section>
  );
}

/** Tells the styles where the table begins, and where the first control beneath the panel does. */
function fitAboveControls(panel: HTMLElement, table: Element): void {
  const area = table.getBoundingClientRect();
  panel.style.setProperty("--table-top", `${area.top}px`);
  const { left, right } = panel.getBoundingClientRect();
  const tops = [...table.querySelectorAll(CONTROLS)]
    .map((control) => control.getBoundingClientRect())
    .filter((control) => control.left < right && control.right > left)
    .map((control) => control.top);
  panel.style.setProperty("--controls-top", `${Math.min(area.bottom, ...tops)}px`);
}
