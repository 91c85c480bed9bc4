import { type MoveSounds, play } from "parlor/kit";
import type { CaptionsSeatView, CaptionsTable } from "./wire";

/** A reveal has sounds of its own. */
export const sounds: MoveSounds<CaptionsTable, CaptionsSeatView> = (
  { table: before },
  { table, you },
) => {
  if (table.phase === "over" && before.phase !== "over") {
    play(!you || table.winners.includes(you.seat) ? "win" : "lose");
  } else if (table.phase !== before.phase) {
    if (table.phase !== "revealing") play("turn");
  } else if (!you && doneIn(table) > doneIn(before)) {
    play("card");
  }
};

function doneIn({ players }: CaptionsTable): number {
  return players.filter(({ done }) => done).length;
}
