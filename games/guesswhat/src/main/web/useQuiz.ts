import { prefersReducedMotion, useDelayedFlag, useMatch } from "parlor/kit";
import { useRef } from "preact/hooks";
import type { GuessWhatMatch, GuessWhatSeatView, GuessWhatTable } from "./wire";

/** The stylesheet's `--suspense`. */
export const REVEAL_MILLIS = 1_300;

/** The match, as every component of this game is given it. */
export interface Quiz extends GuessWhatMatch {
  /** Whether the last round ended before this viewer's eyes. A reload does not replay that. */
  revealing: boolean;
  /** The table for the scores, which wait until the curtains have parted. */
  standings: GuessWhatTable;
}

export function useQuiz(): Quiz | undefined {
  const match = useMatch<GuessWhatTable, GuessWhatSeatView>();
  const previous = useRef<GuessWhatTable>();
  const revealing = useRef(false);
  const lastGuessing = useRef<GuessWhatTable>();
  const table = match?.table;
  const before = previous.current;
  if (table) {
    if (phaseOf(table) === "guessing") {
      revealing.current = false;
      lastGuessing.current = table;
    } else if (before && phaseOf(before) === "guessing") revealing.current = true;
    else if ((before?.phase === "over") !== (table.phase === "over")) revealing.current = false;
    previous.current = table;
  }
  const parted = useDelayedFlag(revealing.current, REVEAL_MILLIS);
  if (!match) return undefined;

  const waiting = revealing.current && !parted && !prefersReducedMotion();
  const standings = (waiting && lastGuessing.current) || match.table;
  return { ...match, revealing: revealing.current, standings };
}

/** The table's phase, with the review after the last round as one of its own. */
export function phaseOf({ phase, reviewing }: GuessWhatTable) {
  return reviewing ? "reviewing" : phase;
}
