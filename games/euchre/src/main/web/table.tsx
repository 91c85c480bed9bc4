import { nameOf, SUIT_NAMES, SuitMark, teamOf } from "parlor/kit";
import { type CardGame, type Question, type Seating, tricksOf } from "parlor/tricks";
import { Bidding } from "./Bidding";
import { Kitty } from "./Kitty";
import { bidBy, HandScore, headline, sheetEntry } from "./scoring";
import type { EuchreMove, EuchrePhase, EuchreTable } from "./wire";

const QUESTIONS: Partial<Record<EuchrePhase, Question>> = {
  ordering: { toYou: "Your call", ofThem: "is deciding" },
  calling: { toYou: "Name trump", ofThem: "is choosing a suit" },
  discarding: { toYou: "Discard a card", ofThem: "is discarding" },
  defending: { toYou: "Defend alone?", ofThem: "may defend alone" },
};

const LEFT_BOWERS = { C: "JS", D: "JH", H: "JD", S: "JC" } as const;

export const euchreTable: CardGame<EuchreTable, EuchreMove> = {
  handSize: () => 6,
  question: ({ phase }) => QUESTIONS[phase],
  announcements,

  seatMarks({ seats, trump, maker }, index) {
    const seat = seats[index];
    if (!seat) return {};
    if (!trump) return { tally: seat.passed && "Pass" };
    if (seat.sittingOut) return { sittingOut: true, tally: <small>Sits out</small> };
    return {
      note: seat.alone ? "Alone" : undefined,
      madeTrump: index === maker ? trump : undefined,
      tally: (
        <>
          {seat.tricks} <small>won</small>
        </>
      ),
    };
  },

  teamNote({ seats, maker }, team) {
    if (maker === undefined) return "";
    const won = `${tricksOf(seats, team)} won`;
    return teamOf(maker) === team ? `Makers · ${won}` : won;
  },

  strayTrump: ({ trump }) => trump && { card: LEFT_BOWERS[trump], suit: trump },

  Trumps: ({ table: { trump } }) =>
    trump ? (
      <>
        <SuitMark suit={trump} /> trump
      </>
    ) : (
      "No trump yet"
    ),

  Centre: Kitty,
  label(move) {
    const alone = "alone" in move && move.alone ? " alone" : "";
    switch (move.type) {
      case "pass":
        return "Pass";
      case "order":
        return `Order up${alone}`;
      case "call":
        return `Call ${SUIT_NAMES[move.suit]}${alone}`;
      case "defend":
        return move.alone ? "Defend alone" : "Defend together";
      case "farmersHand":
        return "New deal";
    }
  },

  Decision: Bidding,
  headline,
  HandScore,
  bidBy,
  sheetEntry,
};

/** How the bidding has gone since an earlier moment of this hand. */
function announcements(table: EuchreTable, earlier: EuchreTable | undefined, seating: Seating) {
  const { phase, upcard, dealer, trump, maker } = table;
  const whoNewly = (mark: "passed" | "alone") =>
    table.seats.flatMap((seat, index) =>
      seat[mark] && !earlier?.seats[index]?.[mark] ? index : [],
    );

  if (trump && maker !== undefined) {
    const made = `${seating.subject(maker)} made ${SUIT_NAMES[trump]} trump`;
    const loners = whoNewly("alone").map(
      (seat) => `${seating.subject(seat)} will ${seat === maker ? "play" : "defend"} alone`,
    );
    return earlier?.trump ? loners : [made, ...loners];
  }

  const passes = whoNewly("passed").map((seat) => `${seating.subject(seat)} passed`);
  if (phase === earlier?.phase) return passes;
  const opening =
    phase === "ordering"
      ? `The upcard is the ${nameOf(upcard)}`
      : `${seating.subject(dealer)} turned down the ${nameOf(upcard)}`;
  return [opening, ...passes];
}
