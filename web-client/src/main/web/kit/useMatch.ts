import type { SeatViewUnion, TableViewUnion } from "protocol";
import { useStore } from "../lib/store";
import type { TimedView } from "../room/session/RoomSession";
import { contestantOf, useRoom } from "../room/session/room";
import type { Cast } from "./seatNames";

type GameId = TableViewUnion["game"];

/** A match of one game, as this viewer has it. */
export interface Shown<Id extends GameId> {
  view: TimedView;
  table: Extract<TableViewUnion, { game: Id }>;
  /** Absent for a spectator. */
  you?: Extract<SeatViewUnion, { kind: Id }>;
  cast: Cast;
}

/** The room's match, unless its latest view is of another game. */
export function useMatch<Id extends GameId>(game: Id): Shown<Id> | undefined {
  const { attendance, info } = useRoom();
  const view = useStore(attendance.view);
  if (view?.table.game !== game) return undefined;
  const { table, you } = view;
  const nameOf = (seat: number) => contestantOf(info.seats[seat]);
  return { view, table, you, cast: { nameOf, mySeat: you?.seat } } as Shown<Id>;
}
