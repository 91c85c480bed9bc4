import type { GameData } from "parlor/kit";
import type { Play } from "parlor/tricks";
import type * as Wire from "../../../target/typescript/wire";

export type * from "../../../target/typescript/wire";

export type EuchreMove =
  | Play
  | Wire.Pass
  | Wire.Order
  | Wire.Call
  | Wire.Discard
  | Wire.Defend
  | Wire.FarmersHand;
export type EuchreTable = GameData & Wire.EuchreTable;
