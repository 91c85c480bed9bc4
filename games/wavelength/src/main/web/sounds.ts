import { type MoveSounds, play, playAfterReveal } from "parlor/kit";
import type { WavelengthSeatView, WavelengthTable } from "./wire";

/** The stylesheet's `--suspense`. */
const REVEAL_MILLIS = 1_600;

export const sounds: MoveSounds<WavelengthTable, WavelengthSeatView> = (
  { table: before },
  { table, you },
) => {
  if (before.result) return;
  const revealMillis = before.phase === "writing" ? REVEAL_MILLIS : 0;
  if (table.result?.ending === "won") playAfterReveal("win", revealMillis);
  else if (table.result) play("lose");
  else if (table.roundNumber > before.roundNumber) play("wrong");
  else if (table.phase !== before.phase) playAfterReveal("turn", revealMillis);
  else if (!you && table.written.some((done, seat) => done && !before.written[seat])) play("card");
};
