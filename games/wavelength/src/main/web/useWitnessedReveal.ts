import { useRef } from "preact/hooks";
import type { WavelengthTable } from "./wire";

/** Whether the words turned over before this viewer's eyes. A reload does not replay that. */
export function useWitnessedReveal({ phase, roundNumber, lastRound }: WavelengthTable): boolean {
  const watched = useRef(0);
  if (phase === "writing") watched.current = roundNumber;
  const justRevealed = phase === "voting" || lastRound?.verdict === "same";
  return justRevealed && watched.current === roundNumber;
}
