import type { MatchState, SeatView } from "parlor/kit";
import type * as Wire from "../../../target/typescript/wire";

export type * from "../../../target/typescript/wire";

export type MemeMove = Wire.ChooseCaption | Wire.NextMeme;
export type MemeSeatView = SeatView & Wire.MemeSeatView;
export type MemeMatch = MatchState<Wire.MemeTable, Wire.MemeSeatView>;
