import "./hand.css";
import { type Card, CardBack, classes, toast, useWidth } from "parlor/kit";
import { useRef } from "preact/hooks";
import type { BarredCards, CardMove } from "../wire";
import { HandCard } from "./HandCard";

/** A card narrower than this is hard to hit with a thumb, so the hand splits into two rows. */
const NARROWEST_PIXELS = 42;

interface HandProps {
  cards: Card[];
  /** Cards held but not yet seen. */
  faceDown: number;
  /** The most it will hold, for which it keeps room. */
  capacity: number;
  moves: CardMove[];
  barred: BarredCards[];
  /** The card whose move awaits the server's answer. */
  offered?: Card;
  choose(move: CardMove): void;
}

/** The viewer's cards, fanned in the order the server sorted them. */
export function Hand({ cards, faceDown, capacity, moves, barred, offered, choose }: HandProps) {
  const list = useRef<HTMLUListElement>(null);
  const perRow = useWidth(list) / NARROWEST_PIXELS;
  const count = cards.length + faceDown;

  return (
    <ul
      ref={list}
      class={classes("hand", capacity > perRow && "tall")}
      aria-label="Your hand"
      tabIndex={-1}
      aria-busy={!!offered}
    >
      {cards.map((card, index) => {
        const move = moves.find((legal) => legal.card === card);
        const whyNot = barred.find((group) => group.cards.includes(card))?.reason;
        return (
          // A disabled button hears no tap, so its place in the fan answers for it.
          <li
            key={card}
            style={placeOf(index, count, perRow)}
            onPointerDown={() => whyNot && toast(whyNot)}
          >
            <HandCard
              card={card}
              offered={card === offered}
              whyNot={whyNot}
              play={move && (() => choose(move))}
            />
          </li>
        );
      })}
      {Array.from({ length: faceDown }, (_, index) => (
        <li key={index} style={placeOf(index, count, perRow)} aria-hidden="true">
          <CardBack />
        </li>
      ))}
    </ul>
  );
}

/** Where a card sits, in the terms that the stylesheet turns into a fan. */
function placeOf(index: number, count: number, perRow: number) {
  const behind = count > perRow ? Math.ceil(count / 2) : 0;
  const inBackRow = index < behind;
  const rowLength = inBackRow ? behind : count - behind;
  return {
    "--index": index,
    "--offset": (inBackRow ? index : index - behind) - (rowLength - 1) / 2,
    "--gaps": Math.max(1, (behind || count) - 1),
    "--row": behind === 0 ? 0.5 : Number(inBackRow),
  };
}
