import type { GameData } from "parlor/kit";
import type { Play } from "parlor/tricks";
import type * as Wire from "../../../target/typescript/wire";

export type * from "../../../target/typescript/wire";

export type SpadesMove = Play | Wire.Bid | Wire.BlindNil;
export type SpadesTable = GameData & Wire.SpadesTable;
