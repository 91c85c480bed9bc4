import type { MatchState, SeatView } from "parlor/kit";
import type * as Wire from "../../../target/typescript/wire";

export type * from "../../../target/typescript/wire";

export type CaptionsMove = Wire.Caption | Wire.Vote | Wire.Show | Wire.Next;
export type CaptionsSeatView = SeatView & Wire.CaptionsSeatView;
export type Contest = MatchState<Wire.CaptionsTable, Wire.CaptionsSeatView>;
