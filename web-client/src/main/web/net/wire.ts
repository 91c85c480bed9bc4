// The messages that carry a game's data, as the shell sees them: it knows no game's own types.
import type * as Protocol from "protocol";

export interface Move {
  type: string;
}

/** A game's public table, or one of its finished rounds. */
export interface GameData {
  game: string;
}

/** What one seat sees. A game that lists its moves sends `legal`, and any other sends `asked`. */
export interface SeatView {
  kind: string;
  seat: number;
  step: number;
  asked?: boolean;
  legal?: Move[];
}

/** How an outside game's match stands. `ending` and `standings` come once it is over. */
export interface Progress {
  waitingFor: number[];
  ending?: string;
  standings?: Standing[];
}

export interface Standing {
  seat: number;
  side: number;
  /** Counts from 1. */
  place: number;
  score: number;
  won: boolean;
}

/** A catalog entry. The fields added here are sent only for an outside game. */
export interface GameInfo extends Protocol.GameInfo {
  tagline?: string;
  /** Paragraphs of plain text. */
  howToPlay?: string[];
  /** The address of the module that draws it. */
  screen?: string;
  /** The address of its stylesheet. */
  styles?: string;
}

/** A room's view, with a game's own types for its table and seat where they are known. */
export interface RoomView<Table = unknown, You = unknown>
  extends Omit<Protocol.RoomView, "table" | "you"> {
  table: GameData & Table;
  you?: SeatView & You;
  progress?: Progress;
}
