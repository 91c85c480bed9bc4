import { isolated, occupantOf, SIDES, teamOf } from "parlor/kit";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { SeatInfo } from "protocol";

type Side = (typeof SIDES)[number];

/** The four seats as one viewer sees them: their own at the bottom, their partner's opposite. */
export class Seating {
  /** Clockwise from the bottom. */
  readonly seats: number[];
  /** The bottom seat's team, then the other. */
  readonly teams: number[];
  readonly bottom: number;

  constructor(
    private readonly occupants: SeatInfo[],
    /** Absent for a spectator. */
    readonly mine?: number,
  ) {
    this.bottom = mine ?? 0;
    this.seats = SIDES.map((_, offset) => (this.bottom + offset) % SIDES.length);
    this.teams = this.seats.slice(0, 2).map(teamOf);
  }

  sideOf(seat: number): Side {
    return SIDES[this.seats.indexOf(seat)] ?? "south";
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

  pairOf(team: number): string {
    return `${isolated(this.nameOf(team))} & ${isolated(this.nameOf(team + 2))}`;
  }

  isMine(team: number): boolean {
    return this.mine !== undefined && teamOf(this.mine) === team;
  }

  teamName(team: number): string {
    if (this.mine === undefined) return this.pairOf(team);
    return this.isMine(team) ? "Us" : "Them";
  }

  /** A game that was ended early has no winning team. */
  victoryOf(team: number | undefined): string {
    if (team === undefined) return "Ended early, with no winner";
    return this.isMine(team) ? "You win!" : `${this.pairOf(team)} win`;
  }

  /** The class that sets `--team` to a team's colour. */
  colourOf(team: number): "ours" | "theirs" {
    return team === teamOf(this.bottom) ? "ours" : "theirs";
  }
}

/** A team's two entries in a list by seat. */
export function partnersIn<T>(bySeat: T[], team: number): T[] {
  return bySeat.filter((_, seat) => teamOf(seat) === team);
}

export function tricksOf(seats: { tricks: number }[], team: number): number {
  return partnersIn(seats, team).reduce((sum, { tricks }) => sum + tricks, 0);
}

export const SeatingContext = createContext(new Seating([]));

export function useSeating(): Seating {
  return useContext(SeatingContext);
}
