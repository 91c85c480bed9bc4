import type { GameData } from "parlor/kit";
import type { Play } from "parlor/tricks";
import type * as Wire from "../../../target/typescript/wire";

export type * from "../../../target/typescript/wire";

export type HeartsMove = Play | Wire.Pass;
export type HeartsTable = GameData & Wire.HeartsTable;
