import { type MoveSounds, play, playAfterReveal } from "parlor/kit";
import { phaseOf, REVEAL_MILLIS } from "./useQuiz";
import type { GuessWhatSeatView, GuessWhatTable } from "./wire";

export const sounds: MoveSounds<GuessWhatTable, GuessWhatSeatView> = (earlier, later) => {
  const [before, table, seat] = [earlier.table, later.table, later.you?.seat];
  const roundEnded = phaseOf(before) === "guessing" && phaseOf(table) !== "guessing";
  if (table.phase === "over" && before.phase !== "over") {
    const won = seat === undefined || table.winners.includes(seat);
    playAfterReveal(won ? "win" : "lose", roundEnded ? REVEAL_MILLIS : 0);
  } else if (roundEnded) {
    const pick = table.lastRound?.picks?.find((each) => each.seat === seat);
    playAfterReveal(
      (pick ? pick.points > 0 : table.lastRound?.rightGuess) ? "right" : "wrong",
      REVEAL_MILLIS,
    );
  } else if (table.lastRound?.allowed && winnerOf(table) !== winnerOf(before)) {
    play("right");
  } else if (missesOf(later) > missesOf(earlier)) {
    play("wrong");
  } else if (
    (later.you?.asked && !earlier.you?.asked) ||
    (!later.you && table.question && !before.question)
  ) {
    play("turn");
  }
};

function winnerOf({ lastRound }: GuessWhatTable): number | undefined {
  return lastRound?.rightGuess?.seat;
}

/** A player hears their own, and a TV everyone's that it shows. */
function missesOf({ table, you }: { table: GuessWhatTable; you?: GuessWhatSeatView }): number {
  return (you ?? table).wrongGuesses.length;
}
