import "./euchre.css";
import type { EuchrePhase, EuchreTable } from "protocol";
import type { CardGame, Question } from "../../cards/CardGame";
import { CardBack, CardFace, CardMark } from "../../cards/deck/CardFace";
import { nameOf, SUIT_NAMES, suitOf } from "../../cards/deck/cards";
import { SuitMark } from "../../cards/deck/Pip";
import { teamOf, tricksOf } from "../../cards/seating";
import { counted } from "../../lib/text";
import { Bidding } from "./Bidding";
import { headline, Reckoning, sheetEntry } from "./scoring";

const QUESTIONS: Partial<Record<EuchrePhase, Question>> = {
  ordering: { toYou: "Your call", ofThem: "is deciding" },
  calling: { toYou: "Name trump", ofThem: "is choosing a suit" },
  discarding: { toYou: "Discard a card", ofThem: "is discarding" },
  defending: { toYou: "Defend alone?", ofThem: "may defend alone" },
};

export const euchreTable: CardGame<EuchreTable> = {
  handSize: 6,
  question: ({ phase }) => QUESTIONS[phase],

  seatMarks({ seats, trump, maker, trick }, index) {
    const seat = seats[index];
    if (!seat) return {};
    if (!trump) return { says: seat.passed ? "Pass" : undefined };
    if (seat.sittingOut) return { sittingOut: true, tally: <small>Sits out</small> };
    const announcing =
      index === maker && trick.length === 0 && seats.every(({ tricks }) => !tricks);
    return {
      says: announcing ? `${seat.alone ? "Alone in" : "It's"} ${SUIT_NAMES[trump]}` : undefined,
      tally: (
        <>
          {index === maker && (
            <span title="Made trump">
              <SuitMark suit={trump} />{" "}
            </span>
          )}
          {seat.tricks} <small>{seat.alone ? "alone" : "won"}</small>
        </>
      ),
    };
  },

  teamNote({ seats, maker }, team) {
    if (maker === undefined) return "";
    const tricks = counted(tricksOf(seats, team), "trick");
    return teamOf(maker) === team ? `Makers · ${tricks}` : tricks;
  },

  Trumps: ({ table: { trump } }) =>
    trump ? (
      <>
        <SuitMark suit={trump} /> trump
      </>
    ) : (
      "No trump yet"
    ),

  Centre: Kitty,
  Decision: Bidding,
  headline,
  Reckoning,
  sheetEntry,
};

/** The undealt cards, with the upcard on top until it is taken or turned down. */
function Kitty({ table: { phase, upcard, trump } }: { table: EuchreTable }) {
  if (phase === "ordering" || phase === "calling") {
    return (
      <figure class="kitty" aria-label="Upcard">
        <CardBack />
        {phase === "ordering" ? <CardFace card={upcard} /> : <CardBack />}
        {phase === "calling" && (
          <figcaption>
            <CardMark card={upcard} /> turned down
          </figcaption>
        )}
      </figure>
    );
  }
  if (!trump || phase === "over") return null;
  return (
    <div class="trump-inlay" aria-hidden="true">
      <SuitMark suit={trump} />
      <small>
        {nameOf(upcard)} {suitOf(upcard) === trump ? "picked up" : "turned down"}
      </small>
    </div>
  );
}
