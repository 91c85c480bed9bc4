import { announce, type Card, counted, type Move, toast, useDraft } from "parlor/kit";

import { type CardsMove, hasCards } from "../wire";

/** A choice of several cards from the hand, which is made a card at a time and then confirmed. */
export interface Picks {
  /** How many the move takes. */
  count: number;
  /** In the order chosen. */
  cards: Card[];
  /** The legal move that they make, once they do. */
  move?: CardsMove;
  allows(card: Card): boolean;
  toggle(card: Card): void;
}

/** Undefined unless moves of several cards are legal. The picks last as long as their question. */
export function usePicks(legal: Move[], question: string): Picks | undefined {
  const picked = useDraft<Card[]>("picks", question);
  const moves = legal.filter(hasCards);
  const count = moves[0]?.cards.length;
  if (count === undefined) return undefined;
  const cards = picked.value ?? [];

  const toggle = (card: Card) => {
    const next = cards.includes(card) ? cards.filter((each) => each !== card) : [...cards, card];
    if (next.length > count)
      return toast(`That is ${counted(count, "card")} already. Tap one to put it back.`);
    picked.set(next);
    announce(`${next.length} of ${count} chosen.`);
  };

  return {
    count,
    cards,
    move: moves.find((move) => move.cards.every((card) => cards.includes(card))),
    allows: (card) => moves.some((move) => move.cards.includes(card)),
    toggle,
  };
}
