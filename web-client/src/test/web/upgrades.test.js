import { beforeEach, expect, test, vi } from "vitest";
import { nextSocket, routes, setHidden, socket, unload, wait } from "./page";

const MINUTE = 60_000;

let reload;
let toast;
let connection;

function serve(version) {
  routes.set("/version.json", { version });
}

async function load(version, styles = version) {
  unload();
  toast = vi.fn();
  vi.doMock("../../main/web/ui/Toasts", () => ({ toast }));
  vi.doMock("../../main/web/net/version", async (original) => ({
    ...(await original()),
    CLIENT_VERSION: version,
  }));
  document.documentElement.style.setProperty("--client-version", styles);
  reload.mockClear();
  ({ connection } = await import("../../main/web/net/connection"));
  (await import("../../main/web/state/upgrades")).watchUpgrades();
}

beforeEach(async () => {
  reload = vi.spyOn(location, "reload").mockImplementation(() => {});
  await load("old");
  return () => {
    vi.doUnmock("../../main/web/ui/Toasts");
    vi.doUnmock("../../main/web/net/version");
  };
});

function add(html) {
  document.body.insertAdjacentHTML("beforeend", html);
  return document.body.lastElementChild;
}

test.each([
  ["five minutes", () => wait(5 * MINUTE)],
  ["waking", () => setHidden(false)],
  [
    "reconnecting",
    async () => {
      connection.open();
      await socket().accept().drop();
      (await nextSocket()).accept();
      await wait(0);
    },
  ],
])("a new version is taken up after %s, and announced once", async (_, occasion) => {
  serve("new");
  await occasion();
  expect(reload).toHaveBeenCalledOnce();

  await load("new");
  expect(toast).toHaveBeenCalledWith("Parlor has been updated");
  await load("new");
  expect(toast).not.toHaveBeenCalled();
});

test("the same version, or no answer, leaves the page alone", async () => {
  await wait(20 * MINUTE);
  serve("old");
  await wait(20 * MINUTE);
  expect([fetch.mock.calls.length, reload.mock.calls.length]).toEqual([8, 0]);
});

test("styles from another server's version are replaced within seconds", async () => {
  await load("new", "old");
  serve("new");
  await wait(5_000);
  expect(reload).toHaveBeenCalledOnce();
});

test.each([
  ["a dialog", "<dialog open></dialog>"],
  ["a menu", "<div role=menu></div>"],
  ["a form on its way", "<form aria-busy=true></form>"],
  ["unsent text", "<input value='Half a thou'>"],
  ["an unsent choice", "<form><input type=checkbox></form>"],
])("%s puts it off until it is gone", async (_, html) => {
  const connectionProblem = add(html);
  document.querySelector("input")?.dispatchEvent(new Event("input", { bubbles: true }));
  serve("new");
  await wait(10 * MINUTE);
  expect(reload).not.toHaveBeenCalled();

  connectionProblem.remove();
  await wait(5_000);
  expect(reload).toHaveBeenCalledOnce();
});

test("a touch puts it off for a moment, and an unanswered move until its answer", async () => {
  serve("new");
  dispatchEvent(new Event("pointerdown"));
  await setHidden(false);
  connection.open();
  connection.request({ type: "room.move" });
  await wait(7_000);
  expect(reload).not.toHaveBeenCalled();

  await socket().accept().ack(socket().sent[0]);
  await wait(3_000);
  expect(reload).toHaveBeenCalledOnce();
});

test("two versions that answer in turn cause one reload, and a lasting rollback another", async () => {
  serve("new");
  await setHidden(false);
  await load("new");
  for (let turn = 0; turn < 50; turn++) {
    serve(turn % 2 === 0 ? "old" : "new");
    await setHidden(false);
    await wait(30_000);
  }
  serve("old");
  await setHidden(false);
  await wait(MINUTE - 1);
  expect(reload).not.toHaveBeenCalled();
  await wait(1);
  expect(reload).toHaveBeenCalledOnce();
});

test("reloads that bring the same client back come ever more slowly", async () => {
  serve("new");
  const minutes = [];
  while (minutes.length < 4) {
    const start = performance.now();
    await setHidden(false);
    for (let look = 0; look < 99 && reload.mock.calls.length === 0; look++) await wait(5_000);
    minutes.push((performance.now() - start) / MINUTE);
    await load("old");
    expect(toast).not.toHaveBeenCalled();
  }
  expect(minutes).toEqual([0, 1, 2, 4]);
});
