import { beforeEach, expect, test } from "vitest";
import { nextSocket, setHidden, socket, unload, wait } from "./page";

const ROOM = "ABCD";
const ANN = { id: "ann", name: "Ann" };
const SEATED = [{ seat: 0, user: ANN }];

let session;
let leave;

async function openPage() {
  const { connection } = await import("../../main/web/net/connection");
  const { RoomSession } = await import("../../main/web/room/session/RoomSession");
  connection.open();
  session = new RoomSession(ROOM, ANN);
  leave = session.connect();
  socket().accept();
}

beforeEach(openPage);

const joins = () => socket().sentOf("room.join");
const say = (type, fields) => socket().deliver({ type, room: ROOM, ...fields });
const info = (fields) =>
  say("room.info", { roomId: "r1", game: "dice", status: "playing", seats: SEATED, ...fields });

async function enter(fields) {
  await info(fields);
  await socket().ack(joins().at(-1));
}

async function reconnect() {
  await socket().drop();
  (await nextSocket()).accept();
}

test("a new socket rejoins that very room, and not another with its code", async () => {
  await enter();
  await reconnect();
  expect(joins()).toEqual([
    { id: expect.any(String), type: "room.join", room: ROOM, roomId: "r1" },
  ]);
});

test("a spectator is not handed a seat by a reconnection or a reload", async () => {
  await enter({ seats: [] });
  await reconnect();
  expect(joins()).toMatchObject([{ spectate: true }]);

  unload();
  await openPage();
  expect(joins()).toMatchObject([{ spectate: true }]);
});

test("a gap in the views asks for the present, once", async () => {
  await enter();
  for (const seq of [7, 8, 8]) await say("room.view", { seq });
  expect(joins()).toHaveLength(1);
  for (const seq of [10, 10, 11]) await say("room.view", { seq });
  expect([joins().length, session.view.value.seq]).toEqual([2, 11]);
});

test("waking takes the seat back, if a bot holds it", async () => {
  await enter();
  await setHidden(false);
  await info({ seats: [{ ...SEATED[0], standIn: true }] });
  await setHidden(true);
  expect(joins()).toHaveLength(1);
  await setHidden(false);
  expect(joins()).toHaveLength(2);
});

test("a busy room is tried again, and a closed one is not", async () => {
  await socket().refuse(joins()[0], "busy");
  await wait(1_500);
  expect([joins().length, session.refusal.value]).toEqual([2, undefined]);

  await socket().refuse(joins()[1], "wrong_password");
  await reconnect();
  expect([joins().length, session.refusal.value.code]).toEqual([0, "wrong_password"]);
});

test("someone who is removed keeps nothing of the table, and stays out", async () => {
  await enter();
  await say("room.view", { seq: 1 });
  await say("room.closed", { reason: "kicked" });
  await reconnect();
  expect([session.view.value, session.info.value, joins()]).toEqual([undefined, undefined, []]);
});

test.each([{ game: "chess" }, { status: "lobby" }])("%o drops the last view", async (change) => {
  await enter();
  await say("room.view", { seq: 1 });
  await info();
  expect(session.view.value.seq).toBe(1);
  await info(change);
  expect(session.view.value).toBeUndefined();
});

test("a pause and a scoreboard that ended while the page was away are gone", async () => {
  await say("room.scores", { standings: [] });
  await enter();
  await say("room.paused", { paused: true });
  expect([session.scores.value?.type, session.paused.value]).toEqual(["room.scores", true]);

  await reconnect();
  await enter();
  expect([session.scores.value, session.paused.value]).toEqual([undefined, false]);
});

test("chat that was missed is fetched, and each line shows once, in order", async () => {
  const line = (number) => ({ type: "room.chat", room: ROOM, number, from: ANN });
  await enter();
  await socket().deliver(line(1));
  await reconnect();
  await enter();
  await socket().deliver(line(3));
  await socket().ack(socket().sentOf("room.log")[0], { chat: [1, 2, 3].map(line) });
  expect(session.chatLog.lines.value.map(({ number }) => number)).toEqual([1, 2, 3]);
});

test("other rooms are not heard, nor is this one after leaving its page", async () => {
  await enter();
  await say("room.view", { room: "WXYZ", seq: 1 });
  leave();
  expect(socket().sentOf("room.detach")).toHaveLength(1);
  await say("room.view", { seq: 1 });
  await reconnect();
  expect([session.view.value, joins()]).toEqual([undefined, []]);
});
