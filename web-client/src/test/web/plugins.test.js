import { resolve } from "node:path";
import { describe, expect, test, vi } from "vitest";
import { routes, socket } from "./page";
import { ANN, BO, press, sendInfo, settle, texts, visit } from "./site";

const screenAt = (name) => ({ screen: resolve(`src/test/web/screens/${name}.js`) });
const YOU = { kind: "dice", seat: 0, step: 7, legal: [{ type: "roll" }] };
const standing = (seat, place, side = seat) => ({
  seat,
  side,
  place,
  score: 9 - place,
  won: place === 1,
});
const OVER = { waitingFor: [], ending: "Out of dice", standings: [standing(0, 2), standing(1, 1)] };

async function sendView({ table, ...fields } = {}) {
  await socket().deliver({
    type: "room.view",
    room: "ABCD",
    seq: 1,
    table: { game: "dice", pot: 3, ...table },
    you: YOU,
    progress: { waitingFor: [0] },
    ...fields,
  });
  await settle();
}

async function play(entry, view, info) {
  await visit("/r/ABCD", entry);
  await sendInfo(info);
  await sendView(view);
}

const moves = () => socket().sentOf("room.move");

test("/sdk/1.js exports exactly what the page publishes", async () => {
  (await import("../../main/web/plugins/sdk")).publishSdk();
  const exported = { ...(await import("../../main/resources/web/sdk/1.js")) };
  expect(exported).toStrictEqual({ ...globalThis[Symbol.for("parlor.sdk")] });
  expect(exported.useState).toBe((await import("preact/hooks")).useState);
});

describe("around the match", () => {
  test("the hub lists the game, and starts it against bots with no option that it lacks", async () => {
    await visit("/");
    expect(texts(".game-tile :is(text, h2, p)")).toEqual(["D", "Dice", "Roll and bluff."]);
    await press("Dice against bots");
    expect(socket().sentOf("room.create")[0].options).toEqual({});
  });

  test("its instructions are shown as text", async () => {
    await visit("/new/dice");
    await press("How to play");
    expect(texts(".how-to-play p")).toEqual(["Roll <b>five</b>.", "Then bid."]);
  });

  test("a lobby with many seats offers bots, and starts with only those needed", async () => {
    await visit("/r/ABCD");
    const free = [1, 2, 3, 4, 5].map((seat) => ({ seat }));
    await sendInfo({ status: "lobby", seats: [{ seat: 0, user: ANN, online: true }, ...free] });
    expect(texts(".lobby-start .primary")).toEqual(["Start with 1 bot"]);
    await press("Add a bot");
    expect(socket().sentOf("room.addBot")).toMatchObject([{ seat: 1 }]);
  });
});

describe("the frame", () => {
  test("shows and announces whose turn it is, with the clock", async () => {
    await play({}, { clock: { remainingMillis: 20_000, totalMillis: 30_000 } });
    expect(texts("[role=timer]")).toEqual(["20"]);
    await sendView({ seq: 2, progress: { waitingFor: [1] } });
    expect(texts(".announcer p")).toEqual(["Your turn", "Bo's turn"]);
    expect(texts(".plugin-players .awaited bdi")).toEqual(["Bo"]);
  });

  test("offers to nudge an idle player", async () => {
    const seats = [
      { seat: 0, user: ANN, online: true },
      { seat: 1, user: BO, online: true, idle: "idle" },
    ];
    await play({}, { progress: { waitingFor: [1] } }, { seats });
    await press("Nudge");
    expect(socket().sentOf("room.nudge")).toMatchObject([{ seat: 1 }]);
  });

  test("ends with the winner, the ending, the places and a rematch", async () => {
    await play({}, { progress: OVER }, { status: "finished" });
    expect(texts(".party-outcome > *")).toEqual(["Bo wins!", "Out of dice"]);
    expect(texts(".plugin-players :is(bdi, b)")).toEqual(["Bo", "Score 8", "Ann", "Score 7"]);
    expect(texts(".party-onward .primary")).toEqual(["Play again"]);
  });

  test.each([
    ["You and Bo win!", [standing(0, 1, 0), standing(1, 1, 0), standing(2, 3)]],
    ["You and Bo tie!", [standing(0, 1), standing(1, 1)]],
    ["Everyone wins!", [standing(0, 1, 0), standing(1, 1, 0)]],
    ["Nobody wins", [standing(0, 2), standing(1, 2)]],
    ["Game over", [standing(0, 2)]],
  ])("says %s", async (line, standings) => {
    const { resultLine } = await import("../../main/web/plugins/progress");
    expect(resultLine(standings, { mySeat: 0, nameOf: () => "Bo" })).toBe(line);
  });
});

describe("a game's own screen", () => {
  const PLAYERS = [
    { seat: 0, name: "Ann" },
    { seat: 1, name: "Bo" },
  ];
  const props = () => JSON.parse(texts("#props")[0]);

  test("is given the table, the seat and the filled seats", async () => {
    await play(screenAt("framed"));
    expect(props()).toEqual({ pot: 3, seat: 0, players: PLAYERS });
    expect(texts(".plugin-frame #face")).toEqual(["B"]);
  });

  test("sends a double tap once, and may try again after a refusal", async () => {
    await play(screenAt("framed"));
    await press("Roll");
    await press("Roll");
    expect(moves()).toMatchObject([{ step: 7, move: { type: "roll" } }]);
    await socket().refuse(moves()[0], "illegal");
    expect(texts(".toast")).toEqual(["Refused: illegal"]);
    await press("Roll");
    await socket().ack(moves()[1]);
    expect(texts("#answers")).toEqual(["false,false,true"]);
    await sendView({ seq: 2, you: { ...YOU, step: 8 } });
    await press("Roll");
    expect(moves().map(({ step }) => step)).toEqual([7, 7, 8]);
  });

  test("sends nothing for a spectator", async () => {
    await play(screenAt("framed"), { you: undefined });
    await press("Roll");
    expect(moves()).toEqual([]);
  });

  test("has no frame if it is exported as Match", async () => {
    await play(screenAt("frameless"));
    expect(props().players).toEqual(PLAYERS);
    expect(texts(".plugin-frame")).toEqual([]);
  });

  test.each([
    ["is missing", "missing"],
    ["exports no component", "empty"],
    ["throws", "framed"],
    ["throws with no frame", "frameless"],
  ])("gives way to the plain one if it %s", async (_, name) => {
    const logged = vi.spyOn(console, "error").mockImplementation(() => {});
    await play(screenAt(name), { table: { broken: true } });
    expect(texts(".plugin-frame [role=alert]")).toEqual([expect.stringContaining("did not work")]);
    expect(logged).toHaveBeenCalledExactlyOnceWith(
      expect.stringContaining("dice"),
      expect.any(Error),
    );
    await press("Roll");
    expect(moves()).toHaveLength(1);
  });

  test("draws the final table in history", async () => {
    const seats = [ANN, BO].map((user, seat) => ({ seat, user, score: 0 }));
    const summary = {
      id: "m1",
      game: "dice",
      startedAt: 0,
      finishedAt: 1,
      seat: 0,
      score: 0,
      seats,
    };
    routes.set("/api/games/m1", { summary, table: { game: "dice", pot: 5 }, rounds: [] });
    await visit("/games/m1", screenAt("framed"));
    await settle();
    expect(props()).toEqual({ pot: 5, players: PLAYERS });
  });
});

describe("the plain screen", () => {
  test("lists the views without the platform's fields, and keeps text as text", async () => {
    await play({}, { table: { lastWord: "<b>hi</b>" }, you: { ...YOU, myDice: [1, 6] } });
    expect(texts(".plain dt")).toEqual(["Seats", "0", "1", "Pot", "Last word", "My dice"]);
    expect(texts(".plain dd").slice(-3)).toEqual(["3", "<b>hi</b>", "16"]);
  });

  test("has a button for each move, with the rare kinds first", async () => {
    const bids = Array.from({ length: 99 }, (_, count) => ({ type: "bid", count }));
    await play({}, { you: { ...YOU, legal: [...bids, { type: "callBluff" }] } });
    expect(texts(".plain button")).toEqual([
      "Call bluff",
      ...bids.map(({ count }) => `Bid ${count}`),
    ]);
    await press("Bid 42");
    expect(moves()).toMatchObject([{ step: 7, move: bids[42] }]);
  });

  test.each([
    ["Bid: count 3, face 4", { type: "bid", count: 3, face: 4 }],
    ["Defend: not alone", { type: "defend", alone: false }],
    ["Pass 2C, QS", { type: "pass", cards: ["2C", "QS"] }],
    ["Place row 1, column 2", { type: "place", at: { row: 1, column: 2 } }],
  ])("labels a move %s", async (label, move) => {
    expect((await import("../../main/web/plugins/labels")).moveLabel(move)).toBe(label);
  });
});
