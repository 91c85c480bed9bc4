import { type Shown, useMatch } from "parlor/kit";
import { useRef } from "preact/hooks";
import type { GuessWhatTable } from "protocol";
import { phaseOf } from "./phase";

/** What each part of the studio draws from. */
export interface Show extends Shown<"guesswhat"> {
  /** Whether the last round ended before this viewer's eyes. A reload does not replay that. */
  revealing: boolean;
}

export function useShow(): Show | undefined {
  const shown = useMatch("guesswhat");
  const previous = useRef<GuessWhatTable>();
  const revealing = useRef(false);
  if (!shown) return undefined;

  const { table } = shown;
  const before = previous.current;
  if (phaseOf(table) === "guessing") revealing.current = false;
  else if (before && phaseOf(before) === "guessing") revealing.current = true;
  else if ((before?.phase === "over") !== (table.phase === "over")) revealing.current = false;
  previous.current = table;
  return { ...shown, revealing: revealing.current };
}
