// `parlor/tricks`: the card table and its replay, for the trick-taking games.

export type { CardGame, DecisionProps, Question, SheetEntry } from "./CardGame";
export { CardsPicture, ScorePicture, SeatsPicture } from "./help/pictures";
export { type ReplayedGame, without } from "./replay/positions";
export { Replay } from "./replay/Replay";
export { Points, ScoreTable, type ScoreTableRow } from "./results/ScoreTable";
export { partnersIn, type Seating, tricksOf, useSeating } from "./seating";
export { CardTable } from "./table/CardTable";
export { recountOf } from "./table/recount";
export { TableKeys } from "./table/TableKeys";
export { TvTable } from "./tv/TvTable";
export type { Play } from "./wire";
