import type { MatchState, SeatView } from "parlor/kit";
import type * as Wire from "protocol";

export type * from "protocol";

export type SpeedMathMove = Wire.Solve;
export type SpeedMathSeatView = SeatView & Wire.SpeedMathSeatView;
export type SpeedMathMatch = MatchState<Wire.SpeedMathTable, Wire.SpeedMathSeatView>;
