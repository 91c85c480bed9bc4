import type { Card, Move } from "parlor/kit";
import type { CardGame, HandOf } from "../CardGame";
import { cardsOf, isPlay, type Play, type SeatMove, type TrickTable } from "../wire";

/** A hand at one moment, told in the terms of the live table. */
export interface Position<Table extends TrickTable = TrickTable> {
  table: Table;
  /** The cards that each seat holds. */
  held: Card[][];
  /** The seats that have yet to look at their own cards. */
  faceDown: number[];
  /** The move that led here; absent at the deal. */
  latest?: SeatMove;
  /** The seat that took the trick on the table, once it is complete. */
  trickWinner?: number;
}

/** What every game has in common at one moment of a hand. */
export interface Progress<M extends Move = Move> {
  made: SeatMove<M>[];
  /** Absent once the hand is over. */
  next?: SeatMove<M>;
  /** The cards that have left the hands, whether played, discarded or passed. */
  gone: Card[];
  table: Pick<TrickTable, "handNumber" | "turn" | "trick">;
  tricksWonBy(seat: number): number;
}

/** What a card game adds so that its finished hands can be replayed. */
export interface ReplayedGame<Table extends TrickTable, M extends Move = Move>
  extends CardGame<Table, M> {
  /** Where the game's own facts stood. `previous` is the hand before, for the scores. */
  position(
    hand: HandOf<Table>,
    progress: Progress<M>,
    previous?: HandOf<Table>,
  ): Pick<Position<Table>, "table" | "held" | "faceDown">;
  /** What a player did, to follow their name, for a move that names no card. */
  pastTense?(move: M, table: Table): string | undefined;
}

/** Every move of a hand in the order made. Move 1 of an address is the first of these. */
function movesOf({ bidding, tricks }: HandOf): SeatMove[] {
  const plays = tricks.flatMap(({ cards }) => cards);
  return [
    ...bidding,
    ...plays.map(({ seat, card }): SeatMove<Play> => ({ seat, move: { type: "play", card } })),
  ];
}

/** How many moves have been made at the deal, when the bidding ends, and as each trick is won. */
export function milestonesOf({ bidding, tricks }: HandOf): number[] {
  let made = bidding.length;
  const milestones = [0, made];
  for (const { cards } of tricks) {
    made += cards.length;
    milestones.push(made);
  }
  return milestones;
}

/** A hand just after this many of its moves. A trick stays on the table until the next lead. */
export function positionAfter<Table extends TrickTable>(
  game: ReplayedGame<Table>,
  hand: HandOf<Table>,
  count: number,
  previous?: HandOf<Table>,
): Position<Table> {
  const moves = movesOf(hand);
  const made = moves.slice(0, count);
  const next = moves[count];
  const played = made.flatMap(({ move }) => (isPlay(move) ? [move.card] : []));
  const won = hand.tricks.filter(({ cards }) => cards.every(({ card }) => played.includes(card)));
  const shown = hand.tricks.find(({ cards }) => cards.some(({ card }) => card === played.at(-1)));
  const progress: Progress = {
    made,
    next,
    gone: made.flatMap(({ move }) => cardsOf(move)),
    table: {
      handNumber: hand.number,
      turn: next?.seat,
      trick: shown?.cards.filter(({ card }) => played.includes(card)) ?? [],
    },
    tricksWonBy: (seat) => won.filter(({ winner }) => winner === seat).length,
  };
  return {
    ...game.position(hand, progress, previous),
    latest: made.at(-1),
    trickWinner: shown && won.includes(shown) ? shown.winner : undefined,
  };
}

/** What is left of each hand. */
export function without(hands: Card[][], gone: Card[]): Card[][] {
  return hands.map((cards) => cards.filter((card) => !gone.includes(card)));
}
