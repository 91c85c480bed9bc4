import { useMatch } from "parlor/kit";
import { useRef } from "preact/hooks";
import type { GuessWhatMatch, GuessWhatSeatView, GuessWhatTable } from "./wire";

/** The match, as every component of this game is given it. */
export interface Quiz extends GuessWhatMatch {
  /** Whether the last round ended before this viewer's eyes. A reload does not replay that. */
  revealing: boolean;
}

export function useQuiz(): Quiz | undefined {
  const match = useMatch<GuessWhatTable, GuessWhatSeatView>();
  const previous = useRef<GuessWhatTable>();
  const revealing = useRef(false);
  if (!match) return undefined;

  const { table } = match;
  const before = previous.current;
  if (phaseOf(table) === "guessing") revealing.current = false;
  else if (before && phaseOf(before) === "guessing") revealing.current = true;
  else if ((before?.phase === "over") !== (table.phase === "over")) revealing.current = false;
  previous.current = table;
  return { ...match, revealing: revealing.current };
}

/** The table's phase, with the review after the last round as one of its own. */
export function phaseOf({ phase, reviewing }: GuessWhatTable) {
  return reviewing ? "reviewing" : phase;
}
