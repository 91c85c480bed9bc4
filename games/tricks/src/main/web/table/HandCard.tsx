import { type Card, CardFace, classes } from "parlor/kit";
import type { TargetedPointerEvent } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { noteDeparture } from "./flight";

/** A press that moves less than this is a tap. */
const SLOP_PIXELS = 10;
/** A card dragged this far towards the table is played when let go. */
const THROW_PIXELS = 45;

interface HandCardProps {
  card: Card;
  offered: boolean;
  /** Whether it is among several being chosen; absent when a tap plays it. */
  picked?: boolean;
  received: boolean;
  /** The rule that bars the card, which dims it. */
  whyNot?: string;
  /** Absent while the card may not be chosen. */
  play?(): void;
}

/** A card that is played or picked by a tap, a click, a key, or a drag towards the table. */
export function HandCard({ card, offered, picked, received, whyNot, play }: HandCardProps) {
  const button = useRef<HTMLButtonElement>(null);
  const press = useRef<{ x: number; y: number; dragged: boolean }>();
  const [drag, setDrag] = useState<{ x: number; y: number }>();

  useLayoutEffect(() => {
    const element = button.current;
    return () => {
      if (element) noteDeparture(card, element);
    };
  }, []);
  useLayoutEffect(() => {
    if (!offered) setDrag(undefined);
  }, [offered, !play]);

  function grab(event: TargetedPointerEvent<HTMLButtonElement>) {
    if (!play || event.button !== 0) return;
    press.current = { x: event.clientX, y: event.clientY, dragged: false };
    event.currentTarget.setPointerCapture(event.pointerId);
  }

  function follow(event: TargetedPointerEvent<HTMLButtonElement>) {
    if (!press.current || !event.currentTarget.hasPointerCapture(event.pointerId)) return;
    const moved = { x: event.clientX - press.current.x, y: event.clientY - press.current.y };
    press.current.dragged ||= Math.hypot(moved.x, moved.y) > SLOP_PIXELS;
    if (press.current.dragged) setDrag(moved);
  }

  function release(event: PointerEvent) {
    if (!press.current?.dragged) return;
    const thrown = play && press.current.y - event.clientY > THROW_PIXELS;
    if (thrown) play();
    // A picked card stays in the hand.
    if (!thrown || picked !== undefined) setDrag(undefined);
  }

  function click(event: MouseEvent) {
    // A mouse clicks at the end of a drag too, even one that put the card back.
    const byKey = event.detail === 0;
    if (byKey || !press.current?.dragged) play?.();
  }

  return (
    <button
      ref={button}
      type="button"
      class={classes(
        "hand-card",
        offered && "offered",
        received && "received",
        whyNot && "barred",
        drag && "dragged",
      )}
      style={{ translate: drag ? `${drag.x}px ${drag.y}px` : "" }}
      disabled={!play}
      aria-pressed={picked}
      title={whyNot}
      onPointerDown={grab}
      onPointerMove={follow}
      onPointerUp={release}
      onPointerCancel={() => setDrag(undefined)}
      onClick={click}
    >
      <CardFace card={card} />
      {received && <span class="unseen">, passed to you</span>}
    </button>
  );
}
