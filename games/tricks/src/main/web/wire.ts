import type { Card, Move, SeatView } from "parlor/kit";
import type * as Wire from "../../../target/typescript/wire";

export type * from "../../../target/typescript/wire";

export type CardSeatView = SeatView & Wire.CardSeatView;

/** A move that gives up a card from the hand, as a play or a discard does. */
export interface CardMove extends Move {
  card: Card;
}

export interface SeatMove<M extends Move = Move> extends Omit<Wire.SeatMove, "move"> {
  move: M;
}

/** What the public table of every trick-taking game has. */
export interface TrickTable {
  phase: string;
  handNumber: number;
  dealer: number;
  turn?: number;
  seats: { tricks: number; cards: number }[];
  trick: Wire.PlayedCard[];
  lastTrick?: Wire.Trick;
  scores: number[];
  result?: TrickHand;
  winner?: number;
}

/** What the record of every finished hand has. */
interface TrickHand {
  number: number;
  dealer: number;
  hands: Card[][];
  seats: TrickTable["seats"];
  bidding: SeatMove[];
  tricks: Wire.Trick[];
}

export function hasCard(move: Move): move is CardMove {
  return "card" in move;
}

export function isPlay(move: Move): move is Wire.Play {
  return move.type === "play";
}
