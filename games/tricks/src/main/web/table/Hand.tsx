import "./hand.css";
import { type Card, CardBack, toast, useWidth } from "parlor/kit";
import { useRef } from "preact/hooks";
import type { BarredCards, CardMove } from "../wire";
import { HandCard } from "./HandCard";
import type { Picks } from "./usePicks";

/** A card narrower than this is hard to hit with a thumb, so the hand splits into rows. */
const NARROWEST_PIXELS = 42;
const MOST_ROWS = 3;

interface HandProps {
  cards: Card[];
  /** Cards held but not yet seen. */
  faceDown: number;
  /** The most it will hold, for which it keeps room. */
  capacity: number;
  moves: CardMove[];
  barred: BarredCards[];
  /** Set while several cards are to be chosen. */
  picks?: Picks;
  /** The cards to mark as just passed to the viewer. */
  received: Card[];
  /** The cards whose move awaits the server's answer. */
  offered: Card[];
  choose(move: CardMove): void;
}

/** The viewer's cards, fanned in the order the server sorted them. */
export function Hand(props: HandProps) {
  const { cards, faceDown, capacity, moves, barred, picks, received, offered, choose } = props;
  const list = useRef<HTMLUListElement>(null);
  const perRow = rowLengthFor(capacity, useWidth(list));
  const count = cards.length + faceDown;

  return (
    <ul
      ref={list}
      class="hand"
      style={{ "--rows": Math.ceil(capacity / perRow) }}
      aria-label="Your hand"
      tabIndex={-1}
      aria-busy={offered.length > 0}
    >
      {cards.map((card, index) => {
        const move = moves.find((legal) => legal.card === card);
        const pick =
          picks?.allows(card) && offered.length === 0 ? () => picks.toggle(card) : undefined;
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
              offered={offered.includes(card)}
              picked={picks?.cards.includes(card)}
              received={received.includes(card)}
              whyNot={whyNot}
              play={move ? () => choose(move) : pick}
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

/** The most cards in one row. Three rows are kept short, since the room for them is taken anyway. */
function rowLengthFor(capacity: number, width: number): number {
  const fitting = Math.max(1, Math.floor(width / NARROWEST_PIXELS));
  return capacity > 2 * fitting ? Math.ceil(capacity / MOST_ROWS) : fitting;
}

/** Where a card sits, in the terms that the stylesheet turns into a fan. */
function placeOf(index: number, count: number, rowLength: number) {
  const rows = Math.ceil(count / rowLength);
  const longest = Math.ceil(count / rows);
  const row = Math.floor(index / longest);
  const inRow = Math.min(longest, count - row * longest);
  return {
    "--index": index,
    "--offset": (index % longest) - (inRow - 1) / 2,
    "--gaps": Math.max(1, longest - 1),
    "--row": row - (rows - 1) / 2,
  };
}
