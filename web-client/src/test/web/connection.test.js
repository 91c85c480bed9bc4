import { beforeEach, describe, expect, test, vi } from "vitest";
import { nextSocket, setHidden, socket, sockets, wait } from "./page";

const MINUTE = 60_000;
const CHAT = { type: "room.chat", room: "ABCD", text: "Hello" };

let connection;

beforeEach(async () => {
  ({ connection } = await import("../../main/web/net/connection"));
  connection.open();
});

/** A promise's result, or the code that it was refused with. */
function outcomeOf(promise) {
  const outcome = { is: "pending" };
  promise.then(
    ({ type }) => Object.assign(outcome, { is: type }),
    ({ code }) => Object.assign(outcome, { is: code }),
  );
  return outcome;
}

async function pausesAfterFailures(count, fail = (failing) => failing.drop()) {
  const pauses = [];
  while (pauses.length < count) {
    await fail(socket());
    const failedAt = performance.now();
    pauses.push((await nextSocket()).madeAt - failedAt);
  }
  return pauses;
}

describe("reconnecting", () => {
  test.each([
    [1, [250, 500, 1000, 2000, 4000, 4000]],
    [0, [125, 250, 500, 1000, 2000, 2000]],
  ])("pauses double up to a limit, and chance of %d spreads them", async (chance, pauses) => {
    vi.spyOn(Math, "random").mockReturnValue(chance);
    expect(await pausesAfterFailures(6)).toEqual(pauses);
  });

  test("a socket that opens and drops at once still backs off, until it brings a word", async () => {
    vi.spyOn(Math, "random").mockReturnValue(1);
    expect(await pausesAfterFailures(3, (next) => next.accept().drop())).toEqual([250, 500, 1000]);

    await socket().accept().deliver({ type: "hello" });
    expect(await pausesAfterFailures(1)).toEqual([250]);
  });

  test("an outage of an hour is outlasted", async () => {
    socket().accept();
    while (performance.now() < 60 * MINUTE) {
      await pausesAfterFailures(1);
      expect(connection.status.value).toBe("connecting");
    }
    socket().accept();
    expect(connection.status.value).toBe("open");
  });

  test("a socket that never opens is given up after eight seconds", async () => {
    const stuck = socket();
    await wait(7_999);
    expect(stuck.readyState).toBe(0);
    await wait(251);
    expect([stuck.readyState, sockets.length]).toEqual([3, 2]);
  });

  test("after a loss, a socket that hangs is replaced sooner, until one is refused", async () => {
    await socket().accept().drop();
    const made = [];
    while (made.length < 4) made.push((await nextSocket()).madeAt);
    expect(made.slice(1).map((at, i) => Math.floor(at - made[i]))).toEqual([1000, 1250, 1562]);

    await socket().drop();
    const patient = await nextSocket();
    await wait(7_999);
    expect(patient.readyState).toBe(0);
  });

  test.each([
    ["waking", () => setHidden(false)],
    ["the network's return", () => dispatchEvent(new Event("online"))],
  ])("%s tries at once, and no second socket follows", async (_, occasion) => {
    await socket().drop();
    await occasion();
    expect(sockets).toHaveLength(2);
    socket().accept();
    await wait(10_000);
    expect(sockets).toHaveLength(2);
  });

  test("a restart is called one for twelve tries, or until the server is back", async () => {
    await socket().accept().drop(1012);
    await nextSocket();
    await pausesAfterFailures(11);
    expect(connection.restarting.value).toBe(true);
    await pausesAfterFailures(1);
    expect(connection.restarting.value).toBe(false);

    await socket().accept().drop(1012);
    expect(connection.restarting.value).toBe(true);
    (await nextSocket()).accept();
    expect(connection.restarting.value).toBe(false);
  });

  test("being signed out ends the tries and fails what was waiting", async () => {
    const signedOut = vi.fn();
    connection.signedOut.subscribe(signedOut);
    const chat = outcomeOf(connection.request(CHAT));
    await socket().accept().drop(4401);
    await setHidden(false);
    await wait(MINUTE);

    expect(signedOut).toHaveBeenCalledOnce();
    expect([connection.status.value, sockets.length]).toEqual(["closed", 1]);
    expect(chat.is).toBe("unreachable");
  });

  test("going to a TV's page changes to a public socket, and the old one is not heard", async () => {
    const { navigate } = await import("../../main/web/browser/router");
    const heard = vi.fn();
    connection.messages.subscribe(heard);
    const players = socket().accept();
    navigate("/tv/ABCD");
    await players.deliver({ type: "room.view" });

    expect(sockets.map(({ url }) => url.replace(/.*\//, ""))).toEqual([
      "ws?patches=1",
      "ws?patches=1&tv=1",
    ]);
    expect(players.readyState).toBe(3);
    expect(heard).not.toHaveBeenCalled();
  });
});

describe("a socket that has gone dead without closing", () => {
  test.each([
    ["fifteen quiet seconds", () => wait(15_000)],
    ["waking", () => setHidden(false)],
    ["losing the network", () => dispatchEvent(new Event("offline"))],
    ["an overdue answer", () => outcomeOf(connection.request(CHAT)) && wait(2_500)],
  ])("is pinged after %s, and replaced four seconds later", async (_, occasion) => {
    const dead = socket().accept();
    await occasion();
    expect(dead.sentOf("ping")).toHaveLength(1);
    await wait(3_999);
    expect(connection.status.value).toBe("open");
    await wait(251);
    expect([dead.readyState, sockets.length]).toEqual([3, 2]);
  });

  test.each([
    ["playing", 1],
    ["finished", 0],
  ])("at a table that is %s, five quiet seconds bring %d ping", async (status, pings) => {
    await socket().accept().deliver({ type: "room.info", room: "ABCD", status: "playing" });
    await socket().deliver({ type: "room.info", room: "ABCD", status });
    await wait(5_000);
    expect(socket().sentOf("ping")).toHaveLength(pings);
  });

  test("is told from one that answers its pings", async () => {
    const quiet = socket().accept();
    for (let ping = 0; ping < 5; ping++) {
      await wait(15_000);
      await quiet.ack(quiet.sent[ping]);
    }
    expect([connection.status.value, sockets.length]).toEqual(["open", 1]);
  });
});

describe("a request", () => {
  test("gets its own answer, whatever the order", async () => {
    const open = socket().accept();
    const [first, second] = [CHAT, CHAT].map((chat) => outcomeOf(connection.request(chat)));
    await open.refuse(open.sent[1], "rate_limited");
    expect([first.is, second.is, connection.awaitsAnswer]).toEqual([
      "pending",
      "rate_limited",
      true,
    ]);
    await open.ack(open.sent[0]);
    expect([first.is, connection.awaitsAnswer]).toEqual(["ack", false]);
  });

  test("whose answer was lost goes again under its id, in order, after the rejoin", async () => {
    const old = socket().accept();
    connection.opened.subscribe(() => connection.requestOnce({ type: "room.join" }));
    connection.request({ ...CHAT, text: "Answered" });
    await old.ack(old.sent[0]);
    const lost = outcomeOf(connection.request({ ...CHAT, text: "Only once" }));
    await old.drop();
    connection.request({ ...CHAT, text: "While away" });

    const { sent } = (await nextSocket()).accept();
    expect(sent.map(({ type, text }) => text ?? type)).toEqual([
      "room.join",
      "Only once",
      "While away",
    ]);
    expect(sent[1]).toEqual(old.sent[1]);
    await socket().ack(sent[1]);
    expect(lost.is).toBe("ack");
  });

  test.each([
    [8, "pending", 1],
    [10, "unreachable", 0],
  ])("is, after %d minutes, %s: the server forgets ids after ten", async (minutes, is, sends) => {
    const chat = outcomeOf(connection.request(CHAT));
    vi.setSystemTime(Date.now() + minutes * MINUTE);
    socket().accept();
    await wait(0);
    expect([chat.is, socket().sent.length]).toEqual([is, sends]);
  });

  test("that is meant for one socket never goes on another", async () => {
    const early = outcomeOf(connection.requestOnce(CHAT));
    const old = socket().accept();
    const cut = outcomeOf(connection.requestOnce(CHAT));
    await old.drop();
    (await nextSocket()).accept();
    await wait(0);
    expect([early.is, cut.is, socket().sent]).toEqual(["unreachable", "unreachable", []]);
  });
});

describe("a patch", () => {
  const VIEW = {
    type: "room.view",
    room: "ABCD",
    seq: 4,
    clock: { totalMillis: 1 },
    table: { seats: [{ bid: 1 }, { bid: 2 }], "a/b~": 0, scores: [0, 0] },
    you: { hand: ["2C", "3C", "4C"] },
  };
  const patch = (seq, ...ops) => ({ type: "room.patch", room: "ABCD", seq, ops });
  let heard;

  beforeEach(async () => {
    heard = [];
    connection.messages.subscribe((message) => heard.push(message));
    await socket().accept().deliver(VIEW);
  });

  test("is heard as the next view, and leaves the last one as it was", async () => {
    await socket().deliver(
      patch(
        5,
        { op: "remove", path: "/clock" },
        { op: "replace", path: "/table/seats/1/bid", value: null },
        { op: "replace", path: "/table/a~1b~0", value: 7 },
        { op: "add", path: "/table/turn", value: 2 },
        { op: "remove", path: "/you/hand/1" },
      ),
    );

    expect(socket().url).toContain("patches=1");
    expect(heard).toStrictEqual([
      VIEW,
      {
        type: "room.view",
        room: "ABCD",
        seq: 5,
        table: { seats: [{ bid: 1 }, { bid: null }], "a/b~": 7, scores: [0, 0], turn: 2 },
        you: { hand: ["2C", "4C"] },
      },
    ]);
    expect(heard[1].table.scores).toBe(heard[0].table.scores);
  });

  test.each([
    ["a later view", patch(6)],
    ["another room", { ...patch(5), room: "WXYZ" }],
    ["a field that is not there", patch(5, { op: "replace", path: "/table/turn", value: 1 })],
    ["a place that is not there", patch(5, { op: "add", path: "/table/seats/2/bid", value: 1 })],
  ])("for %s is never shown, and the socket is replaced", async (_, misfit) => {
    await expect(socket().deliver(misfit)).rejects.toThrow(/patch/i);
    await nextSocket();
    expect(heard).toEqual([VIEW]);
  });
});
