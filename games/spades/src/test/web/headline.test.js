import { expect, test } from "vitest";
import { headline } from "../../main/web/scoring";

const WATCHING = { teams: [0, 1], subject: (seat) => ["Ann", "Ben", "Cy", "Di"][seat] };

test.each([
  ["Neither side was set", [3, 3, 3, 3], [4, 3, 3, 3]],
  ["Ben's nil held!", [3, 0, 3, 3], [4, 0, 4, 5]],
  ["Ben's nil was broken", [0, 0, 3, 3], [0, 1, 6, 6]],
  ["The nils held!", [0, 0, 3, 3], [0, 0, 6, 7]],
  ["2 nils were broken", [0, 0, 3, 3], [1, 1, 5, 6]],
])("a spectator is told: %s", (line, bids, tricks) => {
  const seats = bids.map((bid, seat) => ({ bid, tricks: tricks[seat] }));
  const teams = [{ contractPoints: 30 }, { contractPoints: 30 }];
  expect(headline({ seats, teams }, WATCHING)).toBe(line);
});
