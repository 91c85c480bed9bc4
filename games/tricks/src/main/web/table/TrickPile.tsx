import "./trick.css";
import { CardFace, classes } from "parlor/kit";
import type { CSSProperties } from "preact";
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
  /** The styles that put a seat's card somewhere other than at its side of the compass. */
  placeOf?(seat: number): CSSProperties;
}

/** The cards in the middle, each lying towards whoever played it. */
export function TrickPile({ cards, winner, sweeping, placeOf }: TrickPileProps) {
  return (
    <ol class={classes("trick layered", winner !== undefined && "decided")} aria-label="Trick">
      {cards.map((played) => (
        <TrickCard
          key={played.card}
          {...played}
          won={played.seat === winner}
          sweptTo={sweeping ? winner : undefined}
          place={placeOf?.(played.seat)}
        />
      ))}
    </ol>
  );
}

interface TrickCardProps extends PlayedCard {
  won: boolean;
  sweptTo?: number;
  place?: CSSProperties;
}

function TrickCard({ seat, card, won, sweptTo, place }: TrickCardProps) {
  const seating = useSeating();
  const element = useRef<HTMLLIElement>(null);
  useLayoutEffect(() => {
    if (!element.current) return;
    if (sweptTo === undefined) flyIn(element.current, card, seat);
    else flyTo(element.current, sweptTo, SWEEP_MILLIS);
  }, [sweptTo]);
  return (
    <li
      ref={element}
      class={classes("trick-card", seating.sideOf(seat), won && "won")}
      style={place}
    >
      <span class="unseen">{seating.subject(seat)}: </span>
      <CardFace card={card} />
    </li>
  );
}
