import type { BoardEntry, Measure } from "protocol";
import { counted, figure, signed } from "../../lib";
import type { Game } from "../../state";
import { ratingRule } from "../profile/ratingRule";

interface Column {
  heading: string;
  cell(entry: BoardEntry): string | undefined;
}

/** How a board of one measure is shown. */
export interface Presentation {
  /** The first is what it ranks by. */
  columns: [Column, ...Column[]];
  /** A value in words, for the podium. */
  result(value: number): string;
  explanation: string;
}

const GAMES: Column = { heading: "Games", cell: ({ games }) => figure(games) };
const WINS: Column = { heading: "Wins", cell: ({ wins }) => figure(wins) };
const ROUNDS: Column = { heading: "Rounds a win", cell: (row) => row.roundsPerWin?.toFixed(1) };

function ranking(heading: string, write = figure): Column {
  return { heading, cell: ({ value }) => (value === undefined ? undefined : write(value)) };
}

export function presentationOf(game: Game, measure: Measure, weekly: boolean): Presentation {
  switch (measure) {
    case "rating":
      return {
        columns: [
          weekly ? ranking("Gain", signed) : ranking("Rating"),
          WINS,
          GAMES,
          { heading: "Other wins", cell: ({ otherWins }) => figure(otherWins) },
        ],
        result: (value) => (weekly ? `${signed(value)} rating` : `Rating ${figure(value)}`),
        explanation: `Ranked by ${weekly ? "rating gained this week" : "rating"}. ${ratingRule(game)}, up to five a day for the same ${game.partnerships ? "four" : "players"}. Other wins break ties.`,
      };
    case "wins":
      return {
        columns: [ranking("Wins"), ...(game.rankedByRounds ? [ROUNDS] : []), GAMES],
        result: (value) => counted(value, "win"),
        explanation: `Ranked by wins${game.rankedByRounds ? ", then by the fewest rounds that they took" : ""}.`,
      };
    case "totalPoints":
      return {
        columns: [ranking("Points"), WINS, GAMES],
        result: (value) => counted(value, "point"),
        explanation:
          "Ranked by points added up, from at most five games a day in the same company. Unless the game can be played alone, someone else in it must have an account.",
      };
    case "bestScore":
      return {
        columns: [ranking("Best score"), GAMES],
        result: (value) => counted(value, "point"),
        explanation: "Ranked by the best score in one game at the default settings.",
      };
  }
}
