import { type Announcements, counted, isolated } from "parlor/kit";
import type { PairMatch, Player, Players } from "./players";
import type { WavelengthResult, WavelengthRound } from "./wire";

export function headlineOf({ ending }: WavelengthResult): string {
  if (ending === "won") return "On the same wavelength!";
  return ending === "timeUp" ? "Out of time" : "No match";
}

export function reasonOf({ ending, endedBy, rounds }: WavelengthResult, players: Players): string {
  const [one, other] = players.filter(({ seat }) => endedBy.includes(seat));
  const who = one?.label;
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

export function openingOf(you: PairMatch["you"]): string {
  return you ? "Start with any word" : "They start with any word";
}

export function setbackOf({ verdict }: WavelengthRound): string {
  return verdict === "lapsed" ? "The vote ran out." : "Not close enough.";
}

export function waitingFor(partner: Player): string {
  return `Your word is in. Waiting for ${partner.label}…`;
}

export function voteStatusOf({ you, players: [, partner] }: PairMatch): string {
  return you?.vote ? `You said yes. Waiting for ${partner.label}…` : "It takes two yeses to win.";
}

export function announcementsOf(match: PairMatch): Announcements {
  const { table, you, players } = match;
  const { phase, roundNumber, lastRound, written, result } = table;
  const wordOf = ({ seat }: Player) => isolated(lastRound?.words[seat] ?? "");
  const words = players.map((player) => `${player.label} wrote ${wordOf(player)}.`).join(" ");
  if (result) {
    return [result.ending === "won" && words, `${headlineOf(result)} ${reasonOf(result, players)}`];
  }
  if (phase === "voting") return [words, "Close enough?", voteStatusOf(match)];

  const task = lastRound
    ? `${setbackOf(lastRound)} What links ${players.map(wordOf).join(" and ")}?`
    : `${openingOf(you)}.`;
  const ready = players.find(({ seat }) => written[seat]);
  return [
    `Round ${roundNumber}. ${task}`,
    ready && (ready.isMe ? waitingFor(players[1]) : `${ready.label} is ready.`),
  ];
}
