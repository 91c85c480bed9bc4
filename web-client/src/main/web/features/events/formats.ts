import type { EventFormat, EventStanding } from "protocol";
import { dotted } from "../../lib";
import { gameName } from "../../state";
export const FEWEST_PLAYERS = 4;

export const FORMATS: Record<EventFormat, { name: string; help: string }> = {
  rotation: {
    name: "Changing partners",
    help: "A new partner each round, and everyone keeps their own score.",
  },
  swiss: { name: "Swiss", help: "Each round, those with like scores meet. Nobody is knocked out." },
  knockout: { name: "Knockout", help: "Whole games in a bracket. The winners go on." },
};

/** "Euchre · Swiss". */
export function eventName({ game, format }: { game: string; format: EventFormat }): string {
  return dotted(gameName(game), FORMATS[format].name);
}

/** Averages for rounds sat out can leave a fraction. */
export function pointsOf({ points }: EventStanding): number {
  return Math.round(points * 10) / 10;
}

/** "About 45 min", or "About 2 h 10 min". It is a guess, so it goes by five minutes. */
export function aboutHowLong(millis: number): string {
  const minutes = Math.max(5, Math.round(millis / 300_000) * 5);
  const hours = Math.floor(minutes / 60);
  return ["About", hours > 0 && `${hours} h`, minutes % 60 > 0 && `${minutes % 60} min`]
    .filter(Boolean)
    .join(" ")
    .replaceAll(" ", "\u00a0");
}
