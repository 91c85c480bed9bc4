import type { Move, StrayTrump, Suit } from "parlor/kit";
import type { ComponentChildren, ComponentType } from "preact";
import type { Seating } from "./seating";
import type { TrickTable } from "./wire";

/** A hand of no more cards than this has room to draw them larger. */
export const SHORT_HAND = 8;

export type HandOf<Table extends TrickTable = TrickTable> = NonNullable<Table["result"]>;

/** What is asked of the seat in turn: as said to its player, and as said after their name. */
export interface Question {
  toYou: string;
  ofThem: string;
}

/** What a game says about one seat. */
export interface SeatMarks {
  /** Beneath the name: a bid, or the tricks taken. */
  tally?: ComponentChildren;
  /** Beneath the tally. */
  note?: ComponentChildren;
  madeTrump?: Suit;
  sittingOut?: boolean;
  /** Set while several seats are asked at once, and this one has yet to answer. */
  awaited?: boolean;
}

export interface DecisionProps<Table, M extends Move> {
  table: Table;
  /** The legal moves, none of which is a card from the hand. */
  moves: M[];
  choose(move: M): void;
}

/** One team's, or one lone player's, entry on the score sheet for one hand. */
export interface SheetEntry {
  note: ComponentChildren;
  points: number;
  score: number;
}

/** All that differs between the games played at the card table. `M` is its moves. */
export interface CardGame<Table extends TrickTable, M extends Move = Move> {
  /** The most cards that a seat holds at this table. */
  handSize(table: Table): number;
  /** Set if points are penalties. */
  lowestWins?: true;
  /** Undefined while tricks are being played, which the table words by itself. */
  question(table: Table): Question | undefined;
  /** For a screen reader: the bids and such made since an earlier moment of this hand, if any. */
  announcements(table: Table, earlier: Table | undefined, seating: Seating): string[];
  seatMarks(table: Table, seat: number): SeatMarks;
  /** Beneath a partnership's score. */
  teamNote?(table: Table, team: number): string;
  /** The state of the trumps, or of whatever suit matters, on the scoreboard. */
  Trumps: ComponentType<{ table: Table }>;
  strayTrump?(table: Table, options: Record<string, unknown>): StrayTrump | undefined;
  /** What lies in the middle of the table before the first trick. */
  Centre?: ComponentType<{ table: Table }>;
  /** The seat that gets the cards which this one passes, in a hand that has passing. */
  receiver?(table: Table, seat: number): number | undefined;
  /** Offers the moves that name no card. */
  Decision?(props: DecisionProps<Table, M>): ComponentChildren;
  /** A short name for a move that names no card, as hints and reviews list it. */
  label?(move: M): string | undefined;
  headline(hand: HandOf<Table>, seating: Seating): string;
  /** How a finished hand was scored. */
  HandScore: ComponentType<{ hand: HandOf<Table> }>;
  /** What one seat bid in a finished hand, to follow its name. */
  bidBy(hand: HandOf<Table>, seat: number): string | undefined;
  sheetEntry(hand: HandOf<Table>, team: number): SheetEntry;
}
