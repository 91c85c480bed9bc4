import { type Card, CardMark, counted, figure, SuitMark, suitOf } from "parlor/kit";
import { Points, ScoreTable, type Seating, type SheetEntry } from "parlor/tricks";
import type { HeartsHand } from "./wire";

/** The cards that a seat has taken which score: its hearts as a count, and any other by name. */
export function Taken({ cards }: { cards: Card[] }) {
  const hearts = cards.filter((card) => suitOf(card) === "H").length;
  return (
    <span class="hearts-taken">
      {hearts > 0 && (
        <span role="img" aria-label={counted(hearts, "heart")}>
          <SuitMark suit="H" />
          {hearts}
        </span>
      )}
      {cards.map((card) => suitOf(card) !== "H" && <CardMark key={card} card={card} />)}
    </span>
  );
}

export function headline({ shooter, seats }: HeartsHand, seating: Seating): string {
  if (shooter !== undefined) return `${seating.subject(shooter)} shot the moon!`;
  if (seating.mine !== undefined && seats[seating.mine]?.taken.length === 0) return "A clean hand!";
  const queen = seats.findIndex(({ taken }) => taken.includes("QS"));
  return `${seating.subject(queen)} took the queen`;
}

export function HandScore({ hand: { seats, points, scores, shooter } }: { hand: HeartsHand }) {
  return (
    <>
      {shooter !== undefined && <div class="hearts-moon" aria-hidden="true" />}
      <ScoreTable
        rows={[
          { label: "Took", cell: (seat) => <Taken cards={seats[seat]?.taken ?? []} /> },
          { label: "Points", cell: (seat) => <Points value={points[seat]} /> },
          { label: "Score", cell: (seat) => figure(scores[seat] ?? 0) },
        ]}
      />
    </>
  );
}

export function sheetEntry({ points, scores, shooter }: HeartsHand, seat: number): SheetEntry {
  return { note: seat === shooter && "Moon", points: points[seat] ?? 0, score: scores[seat] ?? 0 };
}
