import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { EventInfo, EventStanding, EventTable, TableProgress, User } from "protocol";
import { aboutHowLong } from "../features/events/formats";
import { counted, dotted, isolated } from "../lib";
import type { Game, GameScreens } from "../state";
import type { EventSession, TimedEvent } from "./EventSession";

/** The event that a component is drawn in. */
export interface CurrentEvent {
  session: EventSession;
  info: TimedEvent;
  game: Game & GameScreens;
  /** The viewer's id; on a TV, nobody's. */
  me: string;
  isOrganiser: boolean;
  /** The ids of the players who are offline. */
  away: string[];
  progress: TableProgress[];
  /** Shows a table of this round. */
  open(table: EventTable): void;
}

export const CurrentEventContext = createContext<CurrentEvent | undefined>(undefined);

export function useEvent(): CurrentEvent {
  const event = useContext(CurrentEventContext);
  if (!event) throw new Error("useEvent needs an event around it");
  return event;
}

/** Everyone who is or has been in it, each once. */
export function everyoneIn({ standings, waiting, watching }: EventInfo): User[] {
  const all = [
    ...standings.flatMap(({ user, replaced = [] }) => [user, ...replaced]),
    ...waiting,
    ...watching,
  ];
  return [...new Map(all.map((user) => [user.id, user])).values()];
}

/** Someone's name, which for the viewer is "You" and for an empty seat "Bot". */
export function nameIn({ info, me }: CurrentEvent, id: string | null | undefined): string {
  return id === me ? "You" : (everyoneIn(info).find((user) => user.id === id)?.name ?? "Bot");
}

/** The seats of a table, grouped into those who score together. */
export function sidesOf({ format, settings }: EventInfo, seats: unknown[]): number[][] {
  return format === "rotation" || settings.fixedPairs
    ? [
        [0, 2],
        [1, 3],
      ]
    : seats.map((_, seat) => [seat]);
}

/** Those who are still in, and have no table in the round with this index. */
export function sittingOut({ standings, schedule }: EventInfo, round: number): EventStanding[] {
  const seated = schedule[round]?.flat() ?? [];
  return standings.filter(({ user, left, out }) => !left && !out && !seated.includes(user.id));
}

/** Where the viewer sits in the round with this index, as in "Table 2, with Ann". */
export function mySeatIn(event: CurrentEvent, round: number): string | undefined {
  const tables = event.info.schedule[round] ?? [];
  const table = tables.findIndex((seats) => seats.includes(event.me));
  const seats = tables[table];
  if (!seats) return undefined;
  const seat = seats.indexOf(event.me);
  const partner = sidesOf(event.info, seats)
    .find((side) => side.includes(seat))
    ?.find((other) => other !== seat);
  if (partner === undefined) return `Table ${table + 1}`;
  return `Table ${table + 1}, with ${seats[partner] ? isolated(nameIn(event, seats[partner])) : "a bot"}`;
}

export function stageOf({ stage, round, rounds, settings }: EventInfo): string {
  switch (stage) {
    case "gathering":
      return "Signing up";
    case "over":
      return `Finished after ${counted(round, "round")}`;
    case "between":
      return `${settings.paused ? "Paused after" : "After"} round ${round} of ${rounds}`;
    case "playing":
      return `Round ${round} of ${rounds}`;
    default:
      return `Round ${round} of ${rounds} · Last hand`;
  }
}

/** "11 rounds of 8 hands · About 2 h 15 min". */
export function lengthOfEvent({ rounds, settings: { hands }, estimateMillis }: EventInfo): string {
  return dotted(
    counted(rounds, "round") + (hands ? ` of ${counted(hands, "hand")}` : ""),
    aboutHowLong(estimateMillis),
  );
}
