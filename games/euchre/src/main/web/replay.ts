import { type Card, nameOf, SUIT_NAMES, teamOf } from "parlor/kit";
import { type ReplayedGame, without } from "parlor/tricks";
import { euchreTable } from "./table";
import type { EuchreHand, EuchreMove, EuchrePhase, EuchreTable } from "./wire";

/** Once there is a trump, the kind of the next move tells the phase. */
const PHASES: Partial<Record<EuchreMove["type"], EuchrePhase>> = {
  discard: "discarding",
  defend: "defending",
};

export const euchreReplay: ReplayedGame<EuchreTable, EuchreMove> = {
  ...euchreTable,

  position(hand, { made, next, gone, table, tricksWonBy }, previous) {
    const { upcard, trump, maker, turnedDownAfter = Infinity } = hand;
    const trumpIsMade = made.some(({ move }) => move.type === "order" || move.type === "call");
    const turnedDown = made.length >= turnedDownAfter;
    const thisRound = turnedDown ? made.slice(turnedDownAfter) : made;
    const loners = made.filter(({ move }) => "alone" in move && move.alone).map(({ seat }) => seat);
    const held = without(trumpIsMade ? withUpcardTaken(hand) : hand.handsBeforeTrump, gone);
    const bidding = turnedDown ? "calling" : "ordering";
    return {
      held,
      faceDown: [],
      table: {
        ...table,
        ...(trumpIsMade && { trump, maker }),
        game: "euchre",
        dealer: hand.dealer,
        phase: trumpIsMade ? (PHASES[next?.move.type ?? "play"] ?? "playing") : bidding,
        upcard,
        seats: hand.seats.map(({ sittingOut }, seat) => ({
          passed: thisRound.some((each) => each.seat === seat && each.move.type === "pass"),
          alone: loners.includes(seat),
          sittingOut: sittingOut && loners.map(teamOf).includes(teamOf(seat)),
          tricks: tricksWonBy(seat),
          cards: held[seat]?.length ?? 0,
        })),
        scores: (next ? previous : hand)?.scores ?? [0, 0],
      },
    };
  },

  pastTense(move, { upcard, maker, dealer }) {
    const alone = "alone" in move && move.alone ? ", alone" : "";
    switch (move.type) {
      case "pass":
        return "passed";
      case "order":
        return `${maker === dealer ? "picked" : "ordered"} up the ${nameOf(upcard)}${alone}`;
      case "call":
        return `called ${SUIT_NAMES[move.suit]}${alone}`;
      case "defend":
        return move.alone ? "chose to defend alone" : "chose not to defend alone";
      case "farmersHand":
        return "asked for a new deal";
    }
  },
};

function withUpcardTaken({ hands, dealer, dealersHand }: EuchreHand): Card[][] {
  return hands.map((cards, seat) => (seat === dealer && dealersHand) || cards);
}
