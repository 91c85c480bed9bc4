import type { WavelengthSeatView, WavelengthTable } from "protocol";
import type { Players } from "./players";

/** What each part of the stage draws from. */
export interface Shown {
  table: WavelengthTable;
  /** Absent for a spectator. */
  you?: WavelengthSeatView;
  players: Players;
}
