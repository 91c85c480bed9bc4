import { expect, test } from "vitest";
import { positionAfter } from "../../../../tricks/src/main/web/replay/positions";
import { heartsReplay } from "../../main/web/replay";

const subject = (seat) => ["Ann", "Ben", "Cy"][seat];
const trick = (winner, ...cards) => ({
  winner,
  cards: cards.map((card, seat) => ({ seat, card })),
});

/** A hand in miniature, in which each passes one card to the left. */
const HAND = {
  number: 2,
  passing: "left",
  hands: [
    ["2C", "QS"],
    ["3C", "JD"],
    ["4C", "AH"],
  ],
  afterPassing: [
    ["2C", "AH"],
    ["3C", "QS"],
    ["4C", "JD"],
  ],
  bidding: ["QS", "JD", "AH"].map((card, seat) => ({
    seat,
    move: { type: "pass", cards: [card] },
  })),
  tricks: [trick(2, "2C", "3C", "4C"), trick(2, "AH", "QS", "JD")],
  seats: [{ taken: [] }, { taken: [] }, { taken: ["JD", "AH", "QS"] }],
  brokenBy: "AH",
  scores: [1, 2, 7],
};

test("a replay hands the passed cards over only once all have passed", () => {
  expect(positionAfter(heartsReplay, HAND, 2).held).toEqual([["2C"], ["3C"], ["4C", "AH"]]);
  expect(positionAfter(heartsReplay, HAND, 3).held).toEqual(HAND.afterPassing);
});

test("a replay counts points as each trick is taken, and the score as the hand ends", () => {
  const at = (move) => positionAfter(heartsReplay, HAND, move, { scores: [1, 2, 3] }).table;
  expect(at(6).heartsBroken).toBe(false);
  expect(at(8)).toMatchObject({
    heartsBroken: true,
    scores: [1, 2, 3],
    seats: [{}, {}, { points: 0 }],
  });
  expect(at(9)).toMatchObject({ scores: [1, 2, 7], seats: [{}, {}, { points: 4 }] });
});

test.each([
  ["left", 5, 4, 0],
  ["right", 3, 0, 2],
  ["across", 4, 3, 1],
  ["none", 4, 0, undefined],
])("passing %s among %d, seat %d gives to %s", (passing, seats, seat, receiver) => {
  expect(heartsReplay.receiver({ passing, seats: Array(seats) }, seat)).toBe(receiver);
});

test.each([
  ["Cy shot the moon!", 0, 2],
  ["A clean hand!", 0, undefined],
  ["Cy took the queen", undefined, undefined],
])("a hand is headed: %s", (line, mine, shooter) => {
  expect(heartsReplay.headline({ ...HAND, shooter }, { mine, subject })).toBe(line);
});
