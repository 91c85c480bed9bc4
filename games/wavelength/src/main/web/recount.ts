import { isolated, labelOf, playerNameOf } from "parlor/kit";
import type { SeatInfo } from "protocol";
import { setbackOf } from "./commentary";
import type { WavelengthTable } from "./wire";

/** What a run of tables shows to have happened. The end has a screen of its own. */
export function recount(tables: WavelengthTable[], seats: SeatInfo[], mySeat: number): string[] {
  const who = (seat: number) =>
    labelOf({ mySeat, nameOf: (each) => playerNameOf(seats[each]) }, seat);
  return tables.flatMap((after, index) => {
    const before = tables[index - 1];
    const { lastRound } = after;
    if (!before || after.result) return [];
    if (lastRound && after.roundNumber > before.roundNumber) return setbackOf(lastRound);
    if (lastRound && before.phase === "writing" && after.phase === "voting") {
      return lastRound.words.map((word, seat) => `${who(seat)} wrote “${isolated(word.trim())}”.`);
    }
    return after.written.flatMap((written, seat) =>
      written && !before.written[seat] ? `${who(seat)} wrote a word.` : [],
    );
  });
}
