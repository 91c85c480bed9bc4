import { expect, test } from "vitest";
import { refusal, routes, socket } from "./page";
import { ANN, sendInfo, settle, texts, visit } from "./site";

test("history lists a removed game's match under its id, with its stored ending", async () => {
  const match = {
    id: "m1",
    game: "gone",
    ending: "Won 3 to 1",
    finishedAt: 0,
    score: 3,
    seats: [],
  };
  routes.set("/api/games?", { items: [match] });
  await visit("/games");
  expect(texts(".past-title b, .past-story > span")).toEqual(["gone", "Won 3 to 1"]);
});

test("opening that match gives the server's reason", async () => {
  routes.set("/api/games/m1", refusal(404, "unknown_game"));
  await visit("/games/m1");
  expect(texts(".notice :is(h1, p)")).toEqual([
    "This game is no longer here",
    "Refused: unknown_game",
  ]);
});

test("a profile keeps its figures", async () => {
  const stats = { game: "gone", measure: "rating", games: 2, wins: 1, losses: 1, ratings: [] };
  routes.set("/api/profiles/ann", { user: ANN, joinedAt: 0, games: [stats] });
  await visit("/profile");
  expect(texts(".profile-game-name > *")).toEqual(["gone", "No longer on this server"]);
});

test("an invite names it by its id", async () => {
  await visit("/games");
  (await import("../../main/web/state/invites")).watchInvites();
  const invite = { invite: "i1", game: "gone", from: ANN, remainingMillis: 9_000 };
  await socket().deliver({ type: "invite.received", ...invite });
  expect(texts(".invite-card small")).toEqual(["invites you to gone"]);
});

test("its room says that it was removed, whether or not the server lets us in", async () => {
  await visit("/r/ABCD");
  await sendInfo({ game: "gone" });
  expect(texts("h1")).toEqual(["This game is no longer here"]);
  await socket().refuse(socket().sentOf("room.join").at(-1), "unknown_game");
  await settle();
  expect(texts(".notice p")).toEqual(["Refused: unknown_game"]);
});

test("the room of a game that was added since the page opened offers a reload", async () => {
  await visit("/r/ABCD");
  routes.set("/api/catalog", { items: [{ id: "fresh" }] });
  await sendInfo({ game: "fresh" });
  expect(texts(".notice :is(h1, button)")).toEqual(["This game is new here", "Reload"]);
});
