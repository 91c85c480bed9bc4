import type { WavelengthResult, WavelengthTable } from "protocol";
import { counted } from "../../lib/text";
import { isolated, labelOf, type Players } from "./players";

export function headlineOf({ ending }: WavelengthResult): string {
  if (ending === "won") return "On the same wavelength!";
  return ending === "timeUp" ? "Out of time" : "Signal lost";
}

export function reasonOf({ ending, endedBy, rounds }: WavelengthResult, players: Players): string {
  const [one, other] = players.filter(({ seat }) => endedBy.includes(seat));
  const who = one ? labelOf(one) : "";
  switch (ending) {
    case "won": {
      const how = rounds.at(-1)?.verdict === "same" ? "The same word" : "Close enough";
      return `${how}, ${rounds.length === 1 ? "first try" : `in ${counted(rounds.length, "round")}`}.`;
    }
    case "timeUp":
      return other ? "Neither word came in time." : `${who} didn't write a word in time.`;
    case "gaveUp":
      return `${who} gave up.`;
    case "left":
      return `${who} left the game.`;
    case "skipped":
      return `${who} didn't answer a nudge.`;
  }
}

/** What a screen reader is told as the table changes. */
export function announcementOf(table: WavelengthTable, players: Players): string {
  const { phase, roundNumber, lastRound, written, result } = table;
  if (result) return `${headlineOf(result)} ${reasonOf(result, players)}`;
  if (phase === "voting") {
    return players
      .map((player) => `${labelOf(player)} wrote ${isolated(lastRound?.words[player.seat])}.`)
      .join(" ");
  }
  const ready = players.find(({ seat }) => written[seat]);
  if (!ready) return `Round ${roundNumber} has begun.`;
  return ready.isMe ? "Your word is in." : `${labelOf(ready)} is ready.`;
}
