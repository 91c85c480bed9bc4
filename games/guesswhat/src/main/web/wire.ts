import type { MatchState, SeatView } from "parlor/kit";
import type * as Wire from "../../../target/typescript/wire";

export type * from "../../../target/typescript/wire";

export type GuessWhatMove =
  | Wire.Ask
  | Wire.Begin
  | Wire.Guess
  | Wire.Accept
  | Wire.Finish
  | Wire.Draw
  | Wire.Hold
  | Wire.Next;
export type GuessWhatSeatView = SeatView & Wire.GuessWhatSeatView;
export type GuessWhatMatch = MatchState<Wire.GuessWhatTable, Wire.GuessWhatSeatView>;
