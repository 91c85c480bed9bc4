import "./trick.css";
import { CardFace, classes } from "parlor/kit";
import { useLayoutEffect, useRef } from "preact/hooks";
import { SWEEP_MILLIS } from "../pacing/scenes";
import { useSeating } from "../seating";
import type { PlayedCard } from "../wire";
import { flyIn, flyTo } from "./flight";

interface TrickPileProps {
  cards: PlayedCard[];
  /** Known once the trick is complete. */
  winner?: number;
  sweeping: boolean;
}

/** The cards in the middle, each lying towards whoever played it. */
export function TrickPile({ cards, winner, sweeping }: TrickPileProps) {
  return (
    <ol class={classes("trick layered", winner !== undefined && "decided")} aria-label="Trick">
      {cards.map((played) => (
        <TrickCard
          key={played.card}
          {...played}
          won={played.seat === winner}
          sweptTo={sweeping ? winner : undefined}
        />
      ))}
    </ol>
  );
}

function TrickCard({ seat, card, won, sweptTo }: PlayedCard & { won: boolean; sweptTo?: number }) {
  const seating = useSeating();
  const element = useRef<HTMLLIElement>(null);
  useLayoutEffect(() => {
    if (!element.current) return;
    if (sweptTo === undefined) flyIn(element.current, card, seat);
    else flyTo(element.current, sweptTo, SWEEP_MILLIS);
  }, [sweptTo]);
  return (
    <li ref={element} class={classes("trick-card", seating.sideOf(seat), won && "won")}>
      <span class="unseen">{seating.subject(seat)}: </span>
      <CardFace card={card} />
    </li>
  );
}
