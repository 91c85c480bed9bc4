import type { Announcements, SeatNames } from "parlor/kit";
import { counted, labelOf, myPlaceIn, winnersLine } from "parlor/kit";
import type { SpeedMathMatch, SpeedMathRacer, SpeedMathTable } from "./wire";

/** The racers of a finished match, best first. */
export function byPlace({ racers }: SpeedMathTable): (SpeedMathRacer & { place: number })[] {
  return racers
    .map((racer) => ({ ...racer, place: racer.place ?? 0 }))
    .sort((one, other) => one.place - other.place);
}

export function finishersOf(table: SpeedMathTable) {
  return byPlace(table).filter(({ gaveUp }) => !gaveUp);
}

/** The seats that are ahead. It takes a point to lead, and whoever gave up is out. */
export function leadersAmong(racers: SpeedMathRacer[]): number[] {
  const running = racers.filter(({ gaveUp }) => !gaveUp);
  const best = Math.max(1, ...running.map(({ score }) => score));
  return running.filter(({ score }) => score === best).map(({ seat }) => seat);
}

export function headlineOf({ racers }: SpeedMathTable, seatNames: SeatNames): string {
  return winnersLine(seatNames, leadersAmong(racers));
}

/** A racer hears nothing but their problems. Only someone watching is told who leads. */
export function announcementsOf({ table, you, seatNames }: SpeedMathMatch): Announcements {
  const { over, racers } = table;
  if (over && racers.length === 1)
    return [`Game over. ${counted(racers[0]?.score ?? 0, "point")}.`];
  if (over)
    return [`Game over. ${headlineOf(table, seatNames)}`, myPlaceIn(byPlace(table), seatNames)];
  if (you?.asked) return [];
  const [leader, tied] = leadersAmong(racers);
  return [
    "You are watching the race.",
    leader !== undefined && tied === undefined && `${labelOf(seatNames, leader)} leads.`,
  ];
}
