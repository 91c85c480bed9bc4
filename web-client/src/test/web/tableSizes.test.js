import { expect, test } from "vitest";

const GAME = {
  minPlayers: 3,
  sizes: [3, 4, 5].map((seats) => ({ seats, options: { players: seats } })),
  options: [
    { name: "players", kind: "number", min: 3, max: 5, defaultValue: 4 },
    { name: "jokers", kind: "toggle", defaultValue: false },
  ],
};

/** Each letter of `seats` is a person, a bot or a free seat. */
function roomOf(seats, waiting) {
  const spectators = Array.from({ length: waiting }, (_, id) => ({ user: { id }, online: true }));
  const info = {
    seats: [...seats].map(
      (kind) => ({ P: { user: { name: "Ann" } }, B: { bot: "Alder" } })[kind] ?? {},
    ),
    spectators,
    queue: spectators.map(({ user }) => user.id),
  };
  return { game: GAME, isHost: true, info };
}

test.each([
  ["PPP-", 0, 3],
  ["PPPP-", 0, 4],
  ["PPPP", 1, 5],
  ["PPP", 4, 5],
  ["PPPB", 0, undefined],
  ["PP--", 0, undefined],
  ["PPBB", 1, undefined],
  ["PPPPP", 2, undefined],
])("the host of %s with %d waiting is offered a table for %s", async (seats, waiting, size) => {
  const { betterSize } = await import("../../main/web/room/lobby/TableSize");
  expect(betterSize(roomOf(seats, waiting))?.seats).toBe(size);
});

test("a preset leaves the size of the table as it is", async () => {
  const { adopting } = await import("../../main/web/state/options");
  expect(adopting(GAME, { options: {} }, { players: 5, jokers: true })).toEqual({
    players: 5,
    jokers: false,
  });
});
