import { counted, Icon, SuitMark } from "parlor/kit";
import { type CardGame, partnersIn } from "parlor/tricks";
import { Bidding } from "./Bidding";
import { againstBid, bidBy, bidName, HandScore, headline, sheetEntry, teamTricks } from "./scoring";
import type { SpadesMove, SpadesSeat, SpadesTable } from "./wire";

export const spadesTable: CardGame<SpadesTable, SpadesMove> = {
  handSize: () => 13,

  question({ phase }) {
    if (phase === "blindNil") return { toYou: "Blind nil?", ofThem: "is considering blind nil" };
    if (phase === "bidding") return { toYou: "Your bid", ofThem: "is bidding" };
  },

  announcements({ seats, spadesBroken }, earlier, seating) {
    const bids = seats.flatMap((seat, index) =>
      seat.bid === undefined || earlier?.seats[index]?.bid !== undefined
        ? []
        : `${seating.subject(index)} bid ${bidName(seat).toLowerCase()}`,
    );
    return spadesBroken && !earlier?.spadesBroken ? [...bids, "Spades are broken"] : bids;
  },

  seatMarks({ seats, phase }, index) {
    const seat = seats[index];
    if (seat?.bid === undefined) return {};
    if (phase === "playing" || phase === "over") return { tally: <Tally {...seat} /> };
    return { tally: seat.bid === 0 ? bidName(seat) : `Bid ${seat.bid}` };
  },

  teamNote({ seats, bags, phase }, team) {
    const carried = counted(bags[team] ?? 0, "bag");
    if (phase !== "playing") return carried;
    const bid = partnersIn(seats, team).reduce((sum, seat) => sum + (seat.bid ?? 0), 0);
    const progress = bid === 0 ? "Two nils" : `${teamTricks(seats, team).counted} of ${bid}`;
    return `${progress} · ${carried}`;
  },

  Trumps: ({ table }) => (
    <>
      <SuitMark suit="S" /> {table.spadesBroken ? "broken" : "unbroken"}
    </>
  ),

  strayTrump: (_table, { jokers }) => (jokers ? { card: "2D", suit: "S" } : undefined),

  label(move) {
    if (move.type === "blindNil") return move.accept ? "Blind nil" : "Look";
    if (move.type === "bid") return move.tricks === 0 ? "Nil" : `Bid ${move.tricks}`;
  },

  Decision: Bidding,
  headline,
  HandScore,
  bidBy,
  sheetEntry,
};

/** Tricks taken, against the bid. A tick marks a bid made, and a cross a broken nil. */
function Tally(seat: SpadesSeat) {
  const { bid = 0, tricks } = seat;
  const standing = bid === 0 ? tricks > 0 && "bad" : tricks >= bid && "good";
  return (
    <span class={standing || undefined}>
      {tricks} <small>{againstBid(seat)}</small>
      {standing && <Icon name={standing === "good" ? "check" : "close"} />}
    </span>
  );
}
