import type { Card, Move, TimedView } from "parlor/kit";
import type { HandOf } from "../CardGame";
import type { BarredCards, CardSeatView, TrickTable } from "../wire";

const MOVE_MILLIS = 320;
// A trick and its sweep take 1.4 s, and 6 s with a hand's result; a redeal takes 3 s, and an
// exchange of cards 2.2 s. The server waits just as long before it starts the next turn's clock
// (`Match.Moment`).
const TRICK_MILLIS = 1_060;
export const SWEEP_MILLIS = 340;
const RESULT_MILLIS = 4_600;
const REDEAL_MILLIS = 3_000;
const EXCHANGE_MILLIS = 2_200;

export interface TurnClock {
  /** On the scale of `performance.now()`, which a device's wrong date does not touch. */
  endsAt: number;
  totalMillis: number;
}

/** One thing for the table to show. A view that ends a trick or a hand unfolds into several. */
export interface Scene<Table extends TrickTable = TrickTable> {
  stage: "live" | "exchanging" | "trickWon" | "sweeping" | "handOver";
  table: Table;
  /** The viewer's seat, cards and choices; a spectator has none. */
  seat?: number;
  hand: Card[];
  legal: Move[];
  barred: BarredCards[];
  /** The cards that the viewer has passed in this hand, and those passed to them. */
  passed: Card[];
  received: Card[];
  step: number;
  clock?: TurnClock;
  /** The seat that took the trick on the table, once it is complete. */
  trickWinner?: number;
  /** The finished hand, at the stage `handOver`. */
  result?: HandOf<Table>;
  /** How long it stays before another may follow. */
  holdMillis: number;
}

/** A view just as the server sent it. */
export function liveScene(view: TimedView): Scene {
  const { table, you, clock, arrivedAt } = view as TimedView<TrickTable, CardSeatView>;
  if (!table.trick || (you && you.kind !== "cards")) throw new Error("Not a card table");
  return {
    stage: "live",
    table,
    seat: you?.seat,
    hand: you?.hand ?? [],
    legal: you?.legal ?? [],
    barred: you?.barred ?? [],
    passed: you?.passed ?? [],
    received: you?.received ?? [],
    step: you?.step ?? 0,
    clock: clock && { endsAt: arrivedAt + clock.remainingMillis, totalMillis: clock.totalMillis },
    holdMillis: MOVE_MILLIS,
  };
}

/** What to show on the way from one view to the next, ending with the next itself. */
export function scenesBetween(before: Scene, after: Scene): Scene[] {
  const { lastTrick, trick } = after.table;
  const isNewResult = after.table.result?.number !== before.table.result?.number;
  const result = isNewResult ? after.table.result : undefined;
  // The view that ends a hand shows the next deal, so the hand's last moments are rebuilt.
  const settled = result
    ? { ...before.table, seats: result.seats.map((seat) => ({ ...seat, cards: 0 })) }
    : after.table;
  const still: Scene = {
    ...after,
    table: { ...settled, lastTrick, turn: undefined },
    hand: result ? [] : after.hand,
    legal: [],
    // What is barred at a turn waits for that turn to be shown.
    barred: after.legal.length > 0 ? [] : after.barred,
    clock: undefined,
  };

  const scenes: Scene[] = [];
  if (endsPassing(before.table, after.table)) {
    scenes.push({ ...still, stage: "exchanging", holdMillis: EXCHANGE_MILLIS });
  }
  if (lastTrick && before.table.trick.length > 0 && trick.length === 0) {
    const table = { ...still.table, trick: lastTrick.cards };
    const won = { ...still, table, trickWinner: lastTrick.winner };
    scenes.push({ ...won, stage: "trickWon", holdMillis: TRICK_MILLIS });
    scenes.push({ ...won, stage: "sweeping", holdMillis: SWEEP_MILLIS });
  }
  if (result) {
    const table = { ...still.table, trick: [], ...totalsOf(after.table) };
    const holdMillis = result.tricks.length > 0 ? RESULT_MILLIS : REDEAL_MILLIS;
    scenes.push({ ...still, table, result, stage: "handOver", holdMillis });
  }
  return [...scenes, after];
}

/** While all pass at once it is nobody's turn. */
function endsPassing(before: TrickTable, after: TrickTable): boolean {
  return (
    before.turn === undefined &&
    after.turn !== undefined &&
    before.handNumber === after.handNumber &&
    before.phase !== "over"
  );
}

/** All that a table carries from one hand to the next. */
function totalsOf(table: TrickTable) {
  return { scores: table.scores, ...("bags" in table && { bags: table.bags }) };
}
