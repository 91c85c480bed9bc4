import { CardMark, counted, SUIT_NAMES, teamOf } from "parlor/kit";
import type { Seating, SheetEntry } from "parlor/tricks";
import { Points, ScoreTable, tricksOf, useSeating } from "parlor/tricks";
import type { EuchreHand } from "./wire";

export function headline(
  { outcome, maker = 0, farmer = 0, seats }: EuchreHand,
  seating: Seating,
): string {
  const who = seating.subject(maker);
  const alone = seats[maker]?.alone ? " alone" : "";
  switch (outcome) {
    case "made":
      return `${who} made it${alone}`;
    case "march":
      return alone ? `${who} took all five alone!` : "A march: all five tricks!";
    case "euchred": {
      const defender = seats.findIndex((seat, index) => seat.alone && index !== maker);
      if (defender < 0) return `${who} got euchred!`;
      return `${seating.subject(defender)} euchred the loner alone!`;
    }
    case "passedOut":
      return "Everyone passed";
    case "farmersHand":
      return `${seating.subject(farmer)} showed a farmer's hand`;
  }
}

export function HandScore({ hand }: { hand: EuchreHand }) {
  const seating = useSeating();
  const { trump, maker, farmer, upcard, discard } = hand;
  if (!trump || maker === undefined) {
    const shown = farmer === undefined ? [] : (hand.hands[farmer] ?? []);
    return (
      <p class="euchre-facts row muted">
        {shown.map((card) => (
          <CardMark key={card} card={card} />
        ))}
        <span>No score. The cards are dealt again.</span>
      </p>
    );
  }
  return (
    <>
      <p class="euchre-facts row muted">
        <span>
          <bdi>{seating.subject(maker)}</bdi> chose {SUIT_NAMES[trump]}
        </span>
        <span class="kitty-facts row">
          Upcard <CardMark card={upcard} />
          {discard && (
            <>
              Discard <CardMark card={discard} />
            </>
          )}
        </span>
      </p>
      <ScoreTable
        rows={[
          { label: "Tricks", cell: (team) => tricksOf(hand.seats, team) },
          { label: "Points", cell: (team) => <Points value={hand.points[team]} /> },
          { label: "Score", cell: (team) => hand.scores[team] },
        ]}
      />
    </>
  );
}

export function bidBy({ trump, maker, seats }: EuchreHand, seat: number): string | undefined {
  const alone = seats[seat]?.alone;
  if (trump && seat === maker) return `chose ${SUIT_NAMES[trump]}${alone ? " alone" : ""}`;
  return alone ? "defended alone" : undefined;
}

export function sheetEntry(hand: EuchreHand, team: number): SheetEntry {
  return {
    note: noteFor(hand, team),
    points: hand.points[team] ?? 0,
    score: hand.scores[team] ?? 0,
  };
}

function noteFor({ trump, maker, seats }: EuchreHand, team: number): string {
  if (!trump || maker === undefined) return "not played";
  const tricks = tricksOf(seats, team);
  return teamOf(maker) === team
    ? `Took ${tricks} in ${SUIT_NAMES[trump]}`
    : counted(tricks, "trick");
}
