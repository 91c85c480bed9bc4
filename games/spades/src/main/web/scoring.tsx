import { figure, teamOf } from "parlor/kit";
import type { ScoreTableRow, Seating, SheetEntry } from "parlor/tricks";
import { Points, partnersIn, ScoreTable, useSeating } from "parlor/tricks";
import type { SpadesHand, SpadesScore, SpadesSeat } from "./wire";

const PARTS: [label: string, part: keyof SpadesScore][] = [
  ["Contract", "contractPoints"],
  ["Nil", "nilPoints"],
  ["Bags", "newBags"],
  ["Bag penalty", "bagPenalty"],
];

export function bidName({ bid, blind }: SpadesSeat): string {
  if (bid === 0) return blind ? "Blind nil" : "Nil";
  return String(bid);
}

/** A team's tricks: those that count toward its contract, and those that are only bags. */
export function teamTricks(seats: SpadesSeat[], team: number) {
  const tricks = { counted: 0, bagsOnly: 0 };
  for (const seat of partnersIn(seats, team)) {
    tricks[seat.bagsOnly ? "bagsOnly" : "counted"] += seat.tricks;
  }
  return tricks;
}

/** What follows a seat's count of tricks: "of 4", or "on nil". */
export function againstBid(seat: SpadesSeat): string {
  return `${seat.bid === 0 ? "on" : "of"} ${bidName(seat).toLowerCase()}`;
}

function teamBid(hand: SpadesHand, team: number): string {
  const partners = partnersIn(hand.seats, team);
  if (partners.every(({ bid }) => bid !== 0)) return String(hand.teams[team]?.contract);
  return partners.map(bidName).join(" + ").toLowerCase();
}

/** The partners' tricks are added up only if all of them count toward the contract. */
function tricksTaken({ seats }: SpadesHand, team: number): string {
  const { counted, bagsOnly } = teamTricks(seats, team);
  if (bagsOnly === 0) return String(counted);
  return partnersIn(seats, team)
    .map(({ tricks }) => tricks)
    .join(" + ");
}

export function headline({ teams, seats }: SpadesHand, seating: Seating): string {
  const [set, alsoSet] = seating.teams.filter((team) => (teams[team]?.contractPoints ?? 0) < 0);
  if (alsoSet !== undefined) return "Both sides were set";
  if (seating.mine === undefined) {
    if (set !== undefined) return `${seating.namesOf(set)} were set`;
    return nilsLine(seats, seating) ?? "Neither side was set";
  }
  if (set !== undefined) return seating.isMine(set) ? "You were set" : "You set them!";
  const nilPoints = teams[teamOf(seating.mine)]?.nilPoints ?? 0;
  if (nilPoints === 0) return "Your side made its bid";
  return nilPoints > 0 ? "The nil held!" : "The nil was broken";
}

function nilsLine(seats: SpadesSeat[], seating: Seating): string | undefined {
  const nils = seats.filter(({ bid }) => bid === 0);
  const broken = nils.filter(({ tricks }) => tricks > 0);
  const [first, ...others] = broken.length > 0 ? broken : nils;
  if (!first) return undefined;
  if (others.length > 0)
    return broken.length > 0 ? `${broken.length} nils were broken` : "The nils held!";
  const name = seating.subject(seats.indexOf(first));
  return broken.length > 0 ? `${name}'s nil was broken` : `${name}'s nil held!`;
}

export function HandScore({ hand }: { hand: SpadesHand }) {
  const parts = PARTS.filter(([, part]) => hand.teams.some((score) => score[part] !== 0));
  const rows: ScoreTableRow[] = [
    { label: "Bid", cell: (team) => teamBid(hand, team) },
    { label: "Tricks", cell: (team) => tricksTaken(hand, team) },
    ...parts.map(([label, part]) => ({
      label,
      cell: (team: number) => <Points value={hand.teams[team]?.[part]} />,
    })),
    { label: "Score", cell: (team) => figure(hand.teams[team]?.score ?? 0) },
  ];
  return <ScoreTable rows={rows} />;
}

export function sheetEntry(hand: SpadesHand, team: number): SheetEntry {
  const { points = 0, score = 0 } = hand.teams[team] ?? {};
  return { note: <Partners seats={hand.seats} team={team} />, points, score };
}

function Partners({ seats, team }: { seats: SpadesSeat[]; team: number }) {
  const seating = useSeating();
  return (
    <>
      {seats.map(
        (seat, index) =>
          teamOf(index) === team && (
            <span key={index} class="sheet-player">
              <bdi class="clipped">{seating.subject(index)}</bdi> {seat.tricks} {againstBid(seat)}
            </span>
          ),
      )}
    </>
  );
}

export function bidBy({ seats }: SpadesHand, index: number): string | undefined {
  const seat = seats[index];
  return seat && `bid ${bidName(seat).toLowerCase()}`;
}
