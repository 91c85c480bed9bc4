import { isolated, occupantOf, SIDES, teamOf } from "parlor/kit";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { SeatInfo } from "protocol";
import type { TrickTable } from "./wire";
import { isDrawn } from "./wire";

type Side = (typeof SIDES)[number] | "northwest" | "northeast";

/** Where the seats lie, clockwise from the bottom, at a table of each size. */
const SIDES_BY_SEATS: Record<number, readonly Side[]> = {
  3: ["south", "west", "east"],
  4: SIDES,
  5: ["south", "west", "northwest", "northeast", "east"],
};

/**
 * The seats as one viewer sees them, with their own at the bottom. A team is those who share a
 * score: partners, who sit opposite, or one player alone.
 */
export class Seating {
  /** Clockwise from the bottom. */
  readonly seats: number[];
  /** The bottom seat's team, then the others clockwise. */
  readonly teams: number[];
  readonly bottom: number;
  /** Whether they play in partnerships. */
  readonly paired: boolean;

  constructor(
    { seats, scores }: Pick<TrickTable, "seats" | "scores">,
    private readonly occupants: SeatInfo[],
    /** Absent for a spectator. */
    readonly mine?: number,
  ) {
    this.bottom = mine ?? 0;
    this.seats = seats.map((_, offset) => (this.bottom + offset) % seats.length);
    this.teams = scores.map((_, offset) => (this.bottom + offset) % scores.length);
    this.paired = scores.length < seats.length;
  }

  sideOf(seat: number): Side {
    return SIDES_BY_SEATS[this.seats.length]?.[this.seats.indexOf(seat)] ?? "south";
  }

  teamOf(seat: number): number {
    return seat % this.teams.length;
  }

  /** In the order of their numbers. */
  seatsOf(team: number): number[] {
    return [...this.seats.keys()].filter((seat) => this.teamOf(seat) === team);
  }

  /** Who played the seat. Someone who sits down once the match is over does not take its result. */
  occupant(seat: number): SeatInfo | undefined {
    const now = this.occupants[seat];
    if (!now) return undefined;
    const { user, playedBy, playedByBot } = now;
    if (playedByBot) return { ...now, user: undefined, bot: playedByBot };
    if (!playedBy || user?.id === playedBy.id) return now;
    return { ...now, user: playedBy, bot: undefined, online: false };
  }

  nameOf(seat: number): string {
    return occupantOf(this.occupant(seat)) ?? "Free seat";
  }

  /** "You" for the viewer. */
  subject(seat: number): string {
    return seat === this.mine ? "You" : isolated(this.nameOf(seat));
  }

  /** The same, within a sentence. */
  object(seat: number): string {
    return seat === this.mine ? "you" : isolated(this.nameOf(seat));
  }

  /** "Ann & Cy", or one name alone. */
  namesOf(team: number): string {
    return this.seatsOf(team)
      .map((seat) => isolated(this.nameOf(seat)) + (this.occupant(seat)?.user?.bot ? " (bot)" : ""))
      .join(" & ");
  }

  isMine(team: number): boolean {
    return this.mine !== undefined && this.teamOf(this.mine) === team;
  }

  teamName(team: number): string {
    if (!this.paired) return this.subject(team);
    if (this.mine === undefined) return this.namesOf(team);
    return this.isMine(team) ? "Us" : "Them";
  }

  victoryOf(table: TrickTable): string {
    const team = table.winner;
    if (team === undefined) return isDrawn(table) ? "A draw" : "Ended early, with no winner";
    return this.isMine(team) ? "You win!" : `${this.namesOf(team)} ${this.paired ? "win" : "wins"}`;
  }

  /** The class that sets `--team` to a team's colour. */
  colourOf(team: number): "ours" | "theirs" {
    const ours = this.paired ? team === this.teamOf(this.bottom) : this.isMine(team);
    return ours ? "ours" : "theirs";
  }

  colourAt(seat: number): "ours" | "theirs" {
    return this.colourOf(this.teamOf(seat));
  }
}

/** A team's two entries in a list by seat. */
export function partnersIn<T>(bySeat: T[], team: number): T[] {
  return bySeat.filter((_, seat) => teamOf(seat) === team);
}

export function tricksOf(seats: { tricks: number }[], team: number): number {
  return partnersIn(seats, team).reduce((sum, { tricks }) => sum + tricks, 0);
}

export const SeatingContext = createContext(new Seating({ seats: [], scores: [] }, []));

export function useSeating(): Seating {
  return useContext(SeatingContext);
}
