import type { MatchState, SeatView } from "parlor/kit";
import type * as Wire from "../../../target/typescript/wire";

export type * from "../../../target/typescript/wire";

export type SpeedMathMove = Wire.Solve;
export type SpeedMathSeatView = SeatView & Wire.SpeedMathSeatView;
export type SpeedMathMatch = MatchState<Wire.SpeedMathTable, Wire.SpeedMathSeatView>;
