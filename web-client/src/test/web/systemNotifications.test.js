import { afterEach, beforeEach, expect, test, vi } from "vitest";

const PUSH = { title: "Your turn", body: "", url: "/", tag: "turn" };

let calls;
let reachScreen;
let push;
let tab;

/** Grants each name to one holder at a time, as a browser does across tabs and workers. */
function lockManager() {
  const queues = {};
  return {
    request(name, ...rest) {
      const work = rest.pop();
      const signal = rest[0]?.signal;
      const turn = (queues[name] ?? Promise.resolve()).then(() => signal?.aborted || work());
      queues[name] = turn;
      return new Promise((resolve, reject) => {
        signal?.addEventListener("abort", reject);
        turn.then(resolve, reject);
      });
    },
  };
}

beforeEach(async () => {
  vi.resetModules();
  vi.useFakeTimers();
  calls = [];
  const registration = {
    getNotifications: async (filter) => {
      if (!filter) calls.push("read");
      return [];
    },
    showNotification: () => {
      calls.push("show");
      return new Promise((resolve) => {
        reachScreen = resolve;
      });
    },
  };
  const listeners = {};
  vi.doMock("../../main/web/browser/serviceWorker", () => ({
    hasWorker: true,
    withWorker: (use) => use(registration),
  }));
  vi.stubGlobal("registration", registration);
  vi.stubGlobal("navigator", { locks: lockManager() });
  vi.stubGlobal("Notification", { permission: "granted" });
  vi.stubGlobal("window", globalThis);
  vi.stubGlobal("addEventListener", (type, listener) => {
    listeners[type] = listener;
  });
  await import("../../main/web/service-worker");
  tab = await import("../../main/web/browser/systemNotifications");
  push = () => listeners.push({ data: { json: () => PUSH }, waitUntil() {} });
});

afterEach(() => {
  vi.useRealTimers();
  vi.doUnmock("../../main/web/browser/serviceWorker");
  vi.unstubAllGlobals();
});

test.each([
  ["the worker", () => push()],
  ["a tab", () => tab.showSystemNotice(PUSH)],
])("the list is not read while %s is showing a notification", async (_, show) => {
  show();
  tab.dismissSystemNotices(() => true);
  await vi.advanceTimersByTimeAsync(0);
  expect(calls).toEqual(["show"]);

  reachScreen();
  await vi.runAllTimersAsync();
  expect(calls).toEqual(["show", "read"]);
});

test("a push is shown although a frozen tab holds the lock", async () => {
  navigator.locks.request("notifications", () => new Promise(() => {}));
  push();
  await vi.advanceTimersByTimeAsync(1999);
  expect(calls).toEqual([]);

  await vi.advanceTimersByTimeAsync(1);
  expect(calls).toEqual(["show"]);
});
