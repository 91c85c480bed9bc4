import { beforeEach, expect, test, vi } from "vitest";
import { setHidden, wait } from "./page";

let keepScreenOn;
let inGesture;
let locks;

const held = () => locks.filter(({ released }) => !released).length;

/** As Safari does, this grants a lock only to a request made during a tap or a key. */
async function request() {
  if (!inGesture) throw new DOMException("Permission was denied", "NotAllowedError");
  const lock = { released: false, release: () => Object.assign(lock, { released: true }) };
  locks.push(lock);
  return lock;
}

function gesture(type = "pointerup") {
  inGesture = true;
  document.body.dispatchEvent(new Event(type, { bubbles: true }));
  inGesture = false;
}

beforeEach(async () => {
  locks = [];
  vi.stubGlobal("navigator", { wakeLock: { request } });
  ({ keepScreenOn } = await import("../../main/web/browser/wakeLock"));
});

test.each(["pointerup", "keydown"])("a refused lock is asked for again at %s", async (type) => {
  keepScreenOn();
  await wait(0);
  expect(held()).toBe(0);
  for (let times = 0; times < 3; times++) {
    gesture(type);
    gesture(type);
    await wait(0);
  }
  expect([locks.length, held()]).toEqual([1, 1]);
});

test("a lock that went when the page was hidden comes back with the next tap", async () => {
  keepScreenOn();
  await wait(0);
  gesture();
  await setHidden(true);
  locks[0].release();
  await setHidden(false);
  expect(held()).toBe(0);
  gesture();
  expect(held()).toBe(1);
});

test("stopping lets go, even of a lock that is still on its way", async () => {
  const stop = keepScreenOn();
  await wait(0);
  gesture();
  stop();
  await wait(0);
  gesture();
  expect([locks.length, held()]).toEqual([1, 0]);
});
