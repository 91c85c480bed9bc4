import { type ReplayedGame, without } from "parlor/tricks";
import { spadesTable } from "./table";
import type { SpadesMove, SpadesTable } from "./wire";

export const spadesReplay: ReplayedGame<SpadesTable, SpadesMove> = {
  ...spadesTable,

  position(hand, { made, next, gone, table, tricksWonBy }, previous) {
    const held = without(hand.hands, gone);
    const movesBy = (seat: number) => made.filter((each) => each.seat === seat);
    const asked = next?.move.type;
    const phase = asked === "blindNil" ? "blindNil" : asked === "bid" ? "bidding" : "playing";
    const sheet = (next ? previous : hand)?.teams;
    return {
      held,
      faceDown: hand.faceDown.filter((seat) => phase === "blindNil" && movesBy(seat).length === 0),
      table: {
        ...table,
        game: "spades",
        dealer: hand.dealer,
        phase,
        seats: hand.seats.map(({ bid, blind, bagsOnly }, seat) => {
          const hasBid = movesBy(seat).some(({ move }) => isBid(move));
          return {
            bid: hasBid ? bid : undefined,
            blind: hasBid && blind,
            bagsOnly: hasBid && bagsOnly,
            tricks: tricksWonBy(seat),
            cards: held[seat]?.length ?? 0,
          };
        }),
        spadesBroken: !!hand.brokenBy && gone.includes(hand.brokenBy),
        scores: hand.teams.map((_, team) => sheet?.[team]?.score ?? 0),
        bags: hand.teams.map((_, team) => sheet?.[team]?.bags ?? 0),
      },
    };
  },

  pastTense(move) {
    if (move.type === "blindNil") return move.accept ? "bid blind nil" : "chose to look";
    if (move.type === "bid") return `bid ${move.tricks || "nil"}`;
  },
};

function isBid(move: SpadesMove): boolean {
  return move.type === "bid" || (move.type === "blindNil" && move.accept);
}
