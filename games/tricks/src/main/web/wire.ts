import type { Card, Move, SeatView } from "parlor/kit";
import type * as Wire from "../../../target/typescript/wire";

export type * from "../../../target/typescript/wire";

export type CardSeatView = SeatView & Wire.CardSeatView;

/** A move that gives up a card from the hand, as a play or a discard does. */
export interface CardMove extends Move {
  card: Card;
}

/** A move that gives up several cards at once, as a pass does. Their order means nothing. */
export interface CardsMove extends Move {
  cards: Card[];
}

export interface SeatMove<M extends Move = Move> extends Omit<Wire.SeatMove, "move"> {
  move: M;
}

/** What the public table of every trick-taking game has. */
export interface TrickTable {
  phase: string;
  handNumber: number;
  dealer?: number;
  /** Absent while several seats are asked at once. */
  turn?: number;
  seats: { tricks: number; cards: number }[];
  trick: Wire.PlayedCard[];
  lastTrick?: Wire.Trick;
  /** By team. Where each plays alone, there is one for every seat. */
  scores: number[];
  result?: TrickHand;
  winner?: number;
  /** The number of the hand that will end the game, if the score does not decide that. */
  lastHand?: number;
}

/** Whether its last hand was played out, and left the leaders level. */
export function isDrawn({ phase, result, winner }: TrickTable): boolean {
  return phase === "over" && !!result && winner === undefined;
}

/** "Hand 3 of 8", or "Hand 3 · to 10". */
export function handCount({ handNumber, lastHand }: TrickTable, goal?: string): string {
  return lastHand
    ? `Hand ${handNumber} of ${lastHand}`
    : `Hand ${handNumber}${goal ? ` · ${goal}` : ""}`;
}

/** What the record of every finished hand has. */
interface TrickHand {
  number: number;
  dealer?: number;
  hands: Card[][];
  seats: TrickTable["seats"];
  bidding: SeatMove[];
  tricks: Wire.Trick[];
}

export function hasCard(move: Move): move is CardMove {
  return "card" in move;
}

export function hasCards(move: Move): move is CardsMove {
  return "cards" in move;
}

/** The cards that a move takes out of the hand. */
export function cardsOf(move: Move): Card[] {
  if (hasCards(move)) return move.cards;
  return hasCard(move) ? [move.card] : [];
}

export function isPlay(move: Move): move is Wire.Play {
  return move.type === "play";
}
