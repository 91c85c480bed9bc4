import { prefer, setHidden, wait } from "parlor/testing";
import { expect, test } from "vitest";

const TRICK = ["2C", "3C", "4C", "AC"].map((card, seat) => ({ seat, card }));
const WON = { lastTrick: { cards: TRICK, winner: 3 } };

/** The table with this many cards on it, the viewer holding the given ones. */
function view(seq, cards, table, you) {
  return {
    seq,
    arrivedAt: performance.now(),
    table: { trick: TRICK.slice(0, cards), seats: [], scores: [0, 0], ...table },
    you: { kind: "cards", seat: 0, hand: ["KH"], legal: [], step: seq, ...you },
  };
}

/** Draws a table as the client does, and notes when each scene came and what it showed. */
async function watch(first, { speed = "normal", options = {} } = {}) {
  const { h, render } = await import("preact");
  const { Store } = await import("parlor/kit");

  const { useScene } = await import("../../main/web/pacing/useScene");
  await prefer({ speed });
  const room = { view: new Store(first), info: new Store({ options }) };
  const table = { shown: [], receive: (...views) => views.map((next) => room.view.set(next)) };
  const start = performance.now() + 1_000;
  function Table() {
    const [scene, skip] = useScene(room);
    const { stage, table: drawn } = scene;
    table.shown.push(`${Math.round(performance.now() - start)} ${stage} ${drawn.trick.length}`);
    Object.assign(table, { scene, skip });
  }
  render(h(Table), document.body.appendChild(document.createElement("div")));
  await wait(1_000);
  table.shown.length = 0;
  return table;
}

test("moves that come together are shown one by one", async () => {
  const table = await watch(view(1, 0));
  table.receive(view(2, 1), view(3, 2), view(4, 3));
  await wait(5_000);
  expect(table.shown).toEqual(["0 live 1", "320 live 2", "640 live 3"]);
});

test.each([
  ["normal", {}, 1_400],
  ["fast", {}, 770],
  ["slow", {}, 2_100],
  ["slow", { turnSeconds: 15 }, 1_400],
])("at %s speed with %o a trick stays for %d ms", async (speed, options, millis) => {
  const table = await watch(view(1, 3), { speed, options });
  table.receive(view(2, 0, WON));
  await wait(millis - 5);
  expect(table.scene).toMatchObject({ trickWinner: 3, table: { trick: TRICK } });
  await wait(10);
  expect(table.scene.table.trick).toEqual([]);
});

test("the next turn and the next deal wait for the trick and the result", async () => {
  const table = await watch(view(1, 3));
  const result = { number: 1, seats: [{ tricks: 5 }], tricks: [{}] };
  const dealt = { hand: ["AS"], legal: [{ type: "bid", tricks: 1 }] };
  table.receive(view(2, 0, { ...WON, result, scores: [50, 80] }, dealt));
  const hidden = { hand: [], legal: [] };

  await wait(0);
  expect(table.scene).toMatchObject({ ...hidden, stage: "trickWon", table: { scores: [0, 0] } });
  await wait(1_400);
  expect(table.scene).toMatchObject({ ...hidden, result, table: { scores: [50, 80] } });
  await wait(4_600);
  expect(table.scene).toMatchObject(dealt);
  expect(table.shown.at(-1)).toBe("6000 live 0");
});

test("a hand that is thrown in shows for three seconds", async () => {
  const table = await watch(view(1, 0));
  table.receive(view(2, 0, { result: { number: 1, seats: [], tricks: [] } }));
  await wait(9_000);
  expect(table.shown).toEqual(["0 handOver 0", "3000 live 0"]);
});

test("someone who has seen enough can move on", async () => {
  const table = await watch(view(1, 3));
  table.receive(view(2, 0, WON));
  await wait(100);
  table.skip();
  await wait(5_000);
  expect(table.shown).toEqual(["0 trickWon 4", "100 sweeping 4", "440 live 0"]);
});

test("a repeated view replaces the last, and no trick is shown twice", async () => {
  const table = await watch(view(1, 3));
  table.receive(view(2, 0, WON), view(2, 0, WON, { hand: ["QD"] }));
  await wait(5_000);
  expect(table.shown).toEqual(["0 trickWon 4", "1060 sweeping 4", "1400 live 0"]);
  expect(table.scene.hand).toEqual(["QD"]);
});

test("after a gap the table jumps to the present", async () => {
  const table = await watch(view(1, 3));
  table.receive(view(2, 0, WON), view(9, 2));
  await wait(5_000);
  expect(table.shown).toEqual(["0 live 2"]);
});

test("a hidden tab keeps up without pauses", async () => {
  const table = await watch(view(1, 3));
  await setHidden(true);
  table.receive(view(2, 0, WON), view(3, 1));
  await wait(0);
  expect(table.shown).toEqual(["0 live 1"]);
});

test.each([
  [13, 13, 11 * 320],
  [19, 1, 0],
])("a backlog of %d is hurried or skipped", async (moves, scenes, within) => {
  const table = await watch(view(0, 1));
  table.receive(...Array.from({ length: moves }, (_, move) => view(move + 1, 1)));
  await wait(within);
  expect([table.scene.step, table.shown.length]).toEqual([moves, scenes]);
});

test("a turn's clock counts from its view's arrival, however late that is shown", async () => {
  const table = await watch(view(1, 3));
  const clock = { remainingMillis: 31_400, totalMillis: 30_000 };
  table.receive({ ...view(2, 0, WON), clock });
  await wait(1_399);
  expect(table.scene.clock).toBeUndefined();
  await wait(1);
  expect(table.scene.clock.endsAt - performance.now()).toBe(30_000);
});

test("passed cards show for as long as the server's clock waits, and only once all are in", async () => {
  const table = await watch(view(1, 0));
  const lead = { legal: [{ type: "play", card: "KH" }], received: ["KH"] };
  table.receive(view(2, 0), view(3, 0, { turn: 0 }, lead));
  await wait(320);
  expect(table.scene).toMatchObject({ stage: "exchanging", received: ["KH"], legal: [] });
  await wait(5_000);
  expect(table.shown).toEqual(["0 live 0", "320 exchanging 0", "2520 live 0"]);
  expect(table.scene).toMatchObject(lead);
});
