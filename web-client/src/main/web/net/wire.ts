// The messages that carry a game's data, as the shell sees them: it knows no game's own types.
import type * as Protocol from "protocol";

export type { GameData, GameInfo, Move, Placing as Standing, Progress, SeatView } from "protocol";

/** A room's view, with a game's own types for its table and seat where they are known. */
export interface RoomView<Table = unknown, You = unknown>
  extends Omit<Protocol.RoomView, "table" | "you"> {
  table: Protocol.GameData & Table;
  you?: Protocol.SeatView & You;
}
