import {
  type Announcements,
  counted,
  isolated,
  labelOf,
  listed,
  myPlaceIn,
  placed,
  type SeatNames,
  winnersLine,
} from "parlor/kit";
import type { Moment } from "./timeline";
import type {
  CaptionsEntry,
  CaptionsRound,
  CaptionsSpotlight,
  CaptionsTable,
  Contest,
} from "./wire";

export function roundLabelOf({ phase, roundNumber, rounds }: CaptionsTable): string {
  return phase === "over" ? "Final scores" : `Picture ${roundNumber} of ${rounds}`;
}

/** Names them while they are few. */
export function waitingLine({ players, lastCall }: CaptionsTable, seatNames: SeatNames): string {
  if (lastCall) return "Last call for the audience!";
  const awaited = players
    .filter((player) => player.awaited)
    .map(({ seat }) => seatNames.nameOf(seat));
  if (awaited.length === 0) return "";
  return `Waiting for ${awaited.length > 2 ? `${awaited.length} more` : listed(awaited)}`;
}

export function spotlightTitle({ place, captions }: CaptionsSpotlight): string {
  if (place === 1) return captions.length > 1 ? "A tie for first!" : "And the winner is…";
  return `${captions.length > 1 ? "Tied for" : "In"} ${place === 2 ? "second" : "third"} place`;
}

export function summaryTitle({ entries, unscreened }: CaptionsRound): string {
  if (unscreened) return "The host ran out of time to screen these";
  if (entries.length === 0) return "Lost for words!";
  return entries.length === 1 ? "Only one caption, so no vote" : "Who wrote what";
}

export function authorsOf({ authors }: CaptionsEntry, seatNames: SeatNames): string {
  return listed(authors.map((seat) => labelOf(seatNames, seat)));
}

export function announcementsOf(
  { table, you, seatNames }: Contest,
  moment?: Moment,
): Announcements {
  const { phase, picture, result, players, winners } = table;
  if (phase === "over")
    return [`Game over. ${winnersLine(seatNames, winners)}`, myPlaceIn(placed(players), seatNames)];
  if (phase === "voting") return ["The captions are in. Vote for the funniest."];
  if (table.screening) return ["The host is screening the captions."];
  if (!result || !moment)
    return [`${roundLabelOf(table)}. ${picture.alt ?? ""}`, you?.caption && "Your caption is in."];
  const { spotlight, beat } = moment;
  if (!spotlight) {
    const mine = players.find(({ seat }) => seat === you?.seat);
    return [summaryTitle(result), mine && `You have ${counted(mine.score, "point")}.`];
  }
  const entries = result.entries.filter((_, position) => spotlight.captions.includes(position));
  return [
    `${spotlightTitle(spotlight)} ${entries.map(({ text }) => isolated(text)).join(". ")}`,
    beat === "author" &&
      entries
        .map((entry) => `By ${authorsOf(entry, seatNames)}, for ${counted(entry.points, "point")}.`)
        .join(" "),
  ];
}
