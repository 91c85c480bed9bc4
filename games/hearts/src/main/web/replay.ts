import type { Card } from "parlor/kit";
import { type ReplayedGame, without } from "parlor/tricks";
import { heartsTable } from "./table";
import type { HeartsMove, HeartsTable } from "./wire";

/** What a card costs, where the hand's record says that it scores. Any other is a heart. */
const POINTS: Partial<Record<Card, number>> = { QS: 13, JD: -10 };

export const heartsReplay: ReplayedGame<HeartsTable, HeartsMove> = {
  ...heartsTable,

  position(hand, { made, next, gone, table, tricksWonBy }, previous) {
    const passing = next?.move.type === "pass";
    const played = made.flatMap(({ move }) => (move.type === "play" ? move.card : []));
    const gathered = played.slice(0, played.length - (played.length % hand.seats.length));
    const held = passing ? without(hand.hands, gone) : without(hand.afterPassing, played);
    return {
      held,
      faceDown: [],
      table: {
        ...table,
        game: "hearts",
        phase: passing ? "passing" : "playing",
        passing: hand.passing,
        seats: hand.seats.map((atEnd, seat) => {
          const taken = atEnd.taken.filter((card) => gathered.includes(card));
          return {
            passed: made.some((each) => each.seat === seat && each.move.type === "pass"),
            tricks: tricksWonBy(seat),
            cards: held[seat]?.length ?? 0,
            taken,
            points: taken.reduce((sum, card) => sum + (POINTS[card] ?? 1), 0),
          };
        }),
        heartsBroken: !!hand.brokenBy && played.includes(hand.brokenBy),
        scores: (next ? previous : hand)?.scores ?? hand.scores.map(() => 0),
      },
    };
  },
};
