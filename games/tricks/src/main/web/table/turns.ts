import type { CardGame } from "../CardGame";
import type { TrickTable } from "../wire";

/** The seats that the table waits for: the one in turn, or those yet to answer together. */
export function awaitedAt(game: Pick<CardGame<TrickTable>, "seatMarks">, table: TrickTable) {
  if (table.turn !== undefined) return [table.turn];
  return [...table.seats.keys()].filter((seat) => game.seatMarks(table, seat).awaited);
}

/** The seat whose cards this one gets, in a hand that has passing. */
export function giverTo(
  game: Pick<CardGame<TrickTable>, "receiver">,
  table: TrickTable,
  seat: number | undefined,
): number | undefined {
  if (seat === undefined) return undefined;
  return [...table.seats.keys()].find((other) => game.receiver?.(table, other) === seat);
}
