import { expect, test } from "vitest";

const NAMES = ["Ann", "Ben", "Cy", "Di", "Eve"];

async function seatingOf(seats, teams, mine) {
  const { Seating } = await import("../../main/web/seating");
  const table = { seats: Array(seats).fill({}), scores: Array(teams).fill(0) };
  return new Seating(
    table,
    NAMES.map((name) => ({ user: { name } })),
    mine,
  );
}

test.each([
  [3, 3, 2, "west east south", "You Ann Ben", "Ben wins"],
  [4, 4, 0, "south west north east", "You Ben Cy Di", "Ben wins"],
  [4, 2, 3, "west north east south", "Us Them", "You win!"],
  [5, 5, 1, "east south west northwest northeast", "You Cy Di Eve Ann", "You win!"],
  [4, 2, undefined, "south west north east", "Ann & Cy Ben & Di", "Ben & Di win"],
])("%d seats in %d teams, seen from %s", async (seats, teams, mine, sides, names, victory) => {
  const seating = await seatingOf(seats, teams, mine);
  expect([...Array(seats).keys()].map((seat) => seating.sideOf(seat)).join(" ")).toBe(sides);
  expect(seating.teams.map((team) => seating.teamName(team)).join(" ")).toBe(names);
  expect(seating.victoryOf({ winner: 1 })).toBe(victory);
  expect(seating.victoryOf({ phase: "over", result: {} })).toBe("A draw");
  expect(seating.victoryOf({ phase: "over" })).toBe("Ended early, with no winner");
});

test("places follow the game's direction, and a tie shares one", async () => {
  const { placingsOf } = await import("../../main/web/placings");
  const order = (game) =>
    placingsOf(game, [30, -10, 30, 5]).map(({ team, place }) => `${place}:${team}`);
  expect(order({ lowestWins: true })).toEqual(["1:1", "2:3", "3:0", "3:2"]);
  expect(order({})).toEqual(["1:0", "1:2", "3:3", "4:1"]);
});
