import { play, useDelayedFlag } from "parlor/kit";
import { useEffect, useRef, useState } from "preact/hooks";
import type { MemeMatch } from "./wire";

/** As long as the server shows the other rounds' results. */
const LAST_REVEAL_MILLIS = 8_000;

/**
 * Whether the last round's result is still on show, and a way to end that. The match is over by
 * then, so a reload goes straight to the finale.
 */
export function useLastReveal({ table, you }: MemeMatch, timed: boolean): [boolean, () => void] {
  const { phase, result } = table;
  const watchedChoosing = useRef(false);
  const [seen, setSeen] = useState(false);
  if (phase !== "over") watchedChoosing.current = phase === "choosing";
  const shown = phase === "over" && !!result && watchedChoosing.current && !seen;
  const expired = useDelayedFlag(shown && timed, LAST_REVEAL_MILLIS);
  const lingering = shown && !expired;
  const finale = phase === "over" && !lingering;
  const hadFinale = useRef(finale);
  useEffect(() => {
    // A player heard how it ended at once. Whoever watches hears it as the winner is shown.
    if (finale && !hadFinale.current && !you) play("win");
    hadFinale.current = finale;
  }, [finale]);
  return [lingering, () => setSeen(true)];
}
