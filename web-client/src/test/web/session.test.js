import { beforeEach, describe, expect, test } from "vitest";
import { nextSocket, refusal, routes, setHidden, socket, sockets, wait } from "./page";

const CURRENT = "/api/sessions/current?optional";
const ADMISSION = "/api/admission";
const ANN = { user: { id: "ann", name: "Ann" }, guest: true };
const BEN = { user: { id: "ben", name: "Ben" }, guest: false };

let connection;
let connectionProblem;
let session;

beforeEach(async () => {
  const problems = await import("../../main/web/net/connectionProblem");
  const sessions = await import("../../main/web/state/session");
  ({ connection } = await import("../../main/web/net/connection"));
  ({ connectionProblem } = problems);
  ({ session } = sessions);
  routes.set(CURRENT, ANN).set("/api/sessions/ended", null);
  problems.watchConnectionProblems();
  sessions.watchSession();
  await wait(0);
});

async function failToOpen() {
  await socket().drop();
  await nextSocket();
}

describe("a socket that will not open", () => {
  test("is blocked if it fails between two welcomes, until one opens", async () => {
    routes.set(ADMISSION, null);
    await failToOpen();
    expect(connectionProblem.value).toBeUndefined();
    await failToOpen();
    expect(connectionProblem.value).toEqual({ kind: "blocked" });

    socket().accept();
    expect(connectionProblem.value).toBeUndefined();
  });

  test("is also blocked if it is left hanging, as by a relay", async () => {
    routes.set(ADMISSION, null);
    await wait(16_500);
    expect(connectionProblem.value).toEqual({ kind: "blocked" });
  });

  test("is not blocked when the server comes and goes", async () => {
    for (const answer of [undefined, undefined, null, undefined, null]) {
      routes.set(ADMISSION, answer);
      await failToOpen();
      expect(connectionProblem.value).toBeUndefined();
    }
    await socket().accept().drop();
    await nextSocket();
    await failToOpen();
    expect(connectionProblem.value).toBeUndefined();
  });

  test("is not explained by an answer that comes after it has opened", async () => {
    routes.set(
      ADMISSION,
      new Promise((give) => setTimeout(give, 999, refusal(503, "server_full"))),
    );
    await failToOpen();
    socket().accept();
    await wait(1_000);
    expect(connectionProblem.value).toBeUndefined();
  });

  test("has the server's own reason when that is a limit", async () => {
    routes.set(ADMISSION, refusal(429, "too_many_sockets"));
    await failToOpen();
    expect(connectionProblem.value).toEqual({
      kind: "limit",
      message: "Refused: too_many_sockets",
    });

    fetch.mockClear();
    for (let failures = 0; failures < 6; failures++) await failToOpen();
    expect(fetch).toHaveBeenCalledTimes(2);
  });

  test("signs the page out if the sign-in has lapsed", async () => {
    routes.set(ADMISSION, refusal(401, "unauthorized")).set(CURRENT, null);
    await socket().drop();
    expect([session.value, connection.status.value]).toEqual([null, "closed"]);
  });
});

describe("the sign-in", () => {
  test("outlasts a server that is away", async () => {
    routes.clear();
    await failToOpen();
    await setHidden(false);
    expect(session.value).toEqual(ANN);
  });

  test("follows another tab, and nothing unanswered is sent as the newcomer", async () => {
    socket().accept();
    const chat = connection.request({ type: "room.chat" }).catch(({ code }) => code);
    routes.set(CURRENT, BEN);
    await setHidden(false);

    expect([session.value, sockets.length]).toEqual([BEN, 2]);
    expect(socket().accept().sent).toEqual([]);
    expect(await chat).toBe("unreachable");
  });
});

test("a request that is never answered fails after twenty seconds", async () => {
  const { api } = await import("../../main/web/net/api");
  fetch.mockImplementation(
    (_, { signal }) => new Promise((_, fail) => signal.addEventListener("abort", fail)),
  );
  let code;
  api.catalog().catch((refused) => ({ code } = refused));
  await wait(19_999);
  expect(code).toBeUndefined();
  await wait(1);
  expect(code).toBe("unreachable");
});
