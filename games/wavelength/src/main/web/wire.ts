import type { MatchState, SeatView } from "parlor/kit";
import type * as Wire from "../../../target/typescript/wire";

export type * from "../../../target/typescript/wire";

export type WavelengthMove = Wire.Word | Wire.CloseEnough;
export type WavelengthSeatView = SeatView & Wire.WavelengthSeatView;
export type WavelengthMatch = MatchState<Wire.WavelengthTable, Wire.WavelengthSeatView>;
