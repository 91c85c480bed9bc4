import type { SeatViewUnion, TableViewUnion } from "protocol";
import { useStore } from "../lib/store";
import type { TimedView } from "../room/session/RoomSession";
import { playerNameOf, useRoom } from "../room/session/room";
import type { SeatNames } from "./seatNames";

type GameId = TableViewUnion["game"];

/** A match of one game, as this viewer has it. */
export interface MatchState<Id extends GameId> {
  view: TimedView;
  table: Extract<TableViewUnion, { game: Id }>;
  /** Absent for a spectator. */
  you?: Extract<SeatViewUnion, { kind: Id }>;
  seatNames: SeatNames;
}

/** The room's match, unless its latest view is of another game. */
export function useMatch<Id extends GameId>(game: Id): MatchState<Id> | undefined {
  const { session, info } = useRoom();
  const view = useStore(session.view);
  if (view?.table.game !== game) return undefined;
  const { table, you } = view;
  const nameOf = (seat: number) => playerNameOf(info.seats[seat]);
  return { view, table, you, seatNames: { nameOf, mySeat: you?.seat } } as MatchState<Id>;
}
