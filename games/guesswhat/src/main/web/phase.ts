import type { GuessWhatTable } from "./wire";

/** The table's phase, with the review after the last round as one of its own. */
export function phaseOf({ phase, reviewing }: GuessWhatTable) {
  return reviewing ? "reviewing" : phase;
}
