import { useStore } from "../lib";
import type { SeatView } from "../net/wire";
import { playerNameOf, type Room, type TimedView, useRoom } from "../room/session";
import type { SeatNames } from "./seatNames";

/** A match as this viewer has it, in its game's own types. */
export interface MatchState<Table, You> {
  view: TimedView;
  table: Table;
  /** Absent for a spectator. */
  you?: SeatView & You;
  seatNames: SeatNames;
}

/** The room's match at this moment, unless its latest view is of another game. */
export function currentMatch<Table, You>(room: Room): MatchState<Table, You> | undefined {
  const { session, info, game } = room;
  const view = session.view.value as TimedView<Table, You> | undefined;
  if (view?.table.game !== game.id) return undefined;
  const { table, you } = view;
  const nameOf = (seat: number) => playerNameOf(info.seats[seat]);
  return { view, table, you, seatNames: { nameOf, mySeat: you?.seat } };
}

/** The same, and the component is drawn again with each view. */
export function useMatch<Table, You>(): MatchState<Table, You> | undefined {
  const room = useRoom();
  useStore(room.session.view);
  return currentMatch(room);
}
