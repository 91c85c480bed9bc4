import { counted, figure, Icon, SuitMark } from "parlor/kit";
import type { CardGame } from "parlor/tricks";
import { HandScore, headline, sheetEntry, Taken } from "./scoring";
import type { HeartsMove, HeartsTable } from "./wire";

const DECK = 52;

export const heartsTable: CardGame<HeartsTable, HeartsMove> = {
  handSize: ({ seats }) => Math.floor(DECK / seats.length),
  lowestWins: true,

  question({ phase }) {
    if (phase === "passing") return { toYou: "Pick three", ofThem: "is choosing" };
  },

  receiver({ passing, seats: { length } }, seat) {
    if (passing !== "none")
      return (seat + { left: 1, right: length - 1, across: 2 }[passing]) % length;
  },

  announcements({ phase, passing, seats, heartsBroken }, earlier, seating) {
    const news = seats.flatMap(({ passed, points }, seat) => {
      const before = earlier?.seats[seat];
      if (phase === "passing" && passed && !before?.passed)
        return `${seating.subject(seat)} passed`;
      const taken = points - (before?.points ?? 0);
      return taken === 0 ? [] : `${seating.subject(seat)} took ${counted(taken, "point")}`;
    });
    if (!earlier && phase === "passing") news.unshift(`Passing ${passing}`);
    if (!earlier && passing === "none") news.unshift("No passing this hand");
    return heartsBroken && !earlier?.heartsBroken ? [...news, "Hearts are broken"] : news;
  },

  seatMarks({ phase, seats }, index) {
    const seat = seats[index];
    if (!seat) return {};
    if (phase === "passing") {
      return { awaited: !seat.passed, tally: seat.passed ? PASSED : <small>Choosing</small> };
    }
    const tally = (
      <>
        {figure(seat.points)} <small>{seat.points === 1 ? "point" : "points"}</small>
      </>
    );
    return { tally, note: seat.taken.length > 0 && <Taken cards={seat.taken} /> };
  },

  Trumps: ({ table }) => (
    <>
      <SuitMark suit="H" /> {table.heartsBroken ? "broken" : "unbroken"}
    </>
  ),

  Centre({ table: { phase, passing, trick, seats } }) {
    const begun = trick.length > 0 || seats.some(({ tricks }) => tricks > 0);
    if (phase === "passing") return <p class="hearts-passing">Passing {passing}</p>;
    return passing === "none" && !begun ? <p class="hearts-passing">No passing</p> : null;
  },

  bidBy: ({ passing }) => (passing === "none" ? undefined : `passed ${passing}`),
  headline,
  HandScore,
  sheetEntry,
};

const PASSED = (
  <small class="good">
    Passed <Icon name="check" />
  </small>
);
