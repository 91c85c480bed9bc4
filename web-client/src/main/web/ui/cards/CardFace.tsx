import "./deck.css";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { type Card, indexOf, isJoker, nameOf, type Suit, suitOf } from "./cards";
import { Pip, SuitMark } from "./Pip";
import { Portrait } from "./Portrait";

const STAR = "m21 9 4.7 10.5 11.5 1.2-8.6 7.7 2.4 11.3-10-5.8-10 5.8 2.4-11.3-8.6-7.7 11.5-1.2z";

/**
 * A card, as wide as its box. All that tells it apart lies in the corner that a fan leaves showing.
 */
export function CardFace({ card }: { card: Card }) {
  const colour = isJoker(card) ? `joker-${card}` : `suit-${suitOf(card)}`;
  const stray = useContext(StrayTrumpContext);
  const trump = stray?.card === card ? stray.suit : undefined;
  const name = trump ? `${nameOf(card)}, trump` : nameOf(card);
  return (
    <svg class={`card-face ${colour}`} viewBox="0 0 100 140" role="img" aria-label={name}>
      {isJoker(card) ? <Joker big={card === "BJ"} /> : <Suited card={card} marked={!!trump} />}
      {trump && (
        <g class={`trump-mark suit-${trump}`}>
          <circle cx="39" cy="62" r="13.5" fill="currentColor" stroke="white" stroke-width="2" />
          <Pip suit={trump} x={39} y={62} size={17} fill="white" />
        </g>
      )}
    </svg>
  );
}

function Suited({ card, marked }: { card: Card; marked: boolean }) {
  const suit = suitOf(card);
  const index = indexOf(card);
  const squeezed = index === "10" && { textLength: 40, lengthAdjust: "spacingAndGlyphs" };
  return (
    <>
      <text x="23" y="39" class="card-index" {...squeezed}>
        {index}
      </text>
      <Pip suit={suit} x={marked ? 15 : 22} y={60} size={marked ? 22 : 29} />
      {index === "K" || index === "Q" || index === "J" ? (
        <g transform="translate(41 47)">
          <Portrait figure={index} />
          <Pip suit={suit} x={27} y={80} size={11} fill="#fbf6ea" />
        </g>
      ) : (
        <Pip suit={suit} x={64} y={103} size={56} />
      )}
      {index === "A" && <Pip suit={suit} x={64} y={102} size={22} fill="#e9ac3c" />}
    </>
  );
}

function Joker({ big }: { big: boolean }) {
  return (
    <>
      <path d={STAR} transform="translate(1 -2)" fill="currentColor" />
      <text
        x="23"
        y="61"
        class="card-index joker-index"
        textLength={36}
        lengthAdjust="spacingAndGlyphs"
      >
        {big ? "BIG" : "LIL"}
      </text>
      <g transform="translate(41 47)">
        <Portrait figure="joker" />
      </g>
    </>
  );
}

export function CardBack() {
  return <span class="card-back" />;
}

/** A card within a line of text. */
export function CardMark({ card }: { card: Card }) {
  return (
    <span class="card-mark" role="img" aria-label={nameOf(card)}>
      {isJoker(card) ? (
        <b class={`joker-${card}`}>{card === "BJ" ? "Big" : "Lil"}</b>
      ) : (
        <>
          <b class={`suit-${suitOf(card)}`}>{indexOf(card)}</b>
          <SuitMark suit={suitOf(card)} />
        </>
      )}
    </span>
  );
}

/** A card that is a trump although another suit is printed on it. */
export interface StrayTrump {
  card: Card;
  suit: Suit;
}

/** The one in the hand being shown, which is marked wherever its face is drawn. */
export const StrayTrumpContext = createContext<StrayTrump | undefined>(undefined);

/** A few cards fanned out as a picture, scaled to the box around it. */
export function CardFan({ cards }: { cards: Card[] }) {
  return (
    <div class="card-fan layered" aria-hidden="true">
      {cards.map((card, index) => (
        <span key={card} style={{ "--offset": index - (cards.length - 1) / 2 }}>
          <CardFace card={card} />
        </span>
      ))}
    </div>
  );
}
