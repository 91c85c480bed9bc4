import {
  Button,
  IconButton,
  type Move,
  toastRefusal,
  useMediaQuery,
  usePressOutside,
  useRoom,
  useScrollStop,
  useShortcuts,
} from "parlor/kit";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Hint } from "protocol";
import { Choices } from "./Choices";
import { MoveName } from "./Marks";
import "./hint.css";

interface HintButtonProps {
  /** The step of the question on the table, if it is ours to answer. */
  asked?: number;
  choose(move: Move): void;
}

/** Asks the expert about the move in hand, and shows the answer until that move is made. */
export function HintButton({ asked, choose }: HintButtonProps) {
  const { session } = useRoom();
  const [hint, setHint] = useState<Hint>();

  const ask = () =>
    session.request({ type: "room.hint" }).then((ack) => setHint(ack.hint), toastRefusal);

  return (
    <>
      <IconButton icon="hint" label="Hint" disabled={asked === undefined} onClick={ask} />
      {hint && hint.step === asked && (
        <HintPanel hint={hint} choose={choose} onClose={() => setHint(undefined)} />
      )}
    </>
  );
}

/** What the player moves with, which a hint must leave in reach. */
const CONTROLS = ".decision, .dock, .hand";

/**
 * The expert's move, at the top of the table. The game stays playable, and a tap on it closes this.
 */
function HintPanel(props: { hint: Hint; choose(move: Move): void; onClose(): void }) {
  const { hint, choose, onClose } = props;
  const panel = useRef<HTMLElement>(null);
  const body = useScrollStop<HTMLDivElement>();
  const roomy = useMediaQuery("(min-width: 60rem) and (min-height: 36rem)");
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
