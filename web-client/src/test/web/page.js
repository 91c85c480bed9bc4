// The page that each test runs in: a manual clock, and sockets and requests that the test answers.
import { afterEach, beforeEach, vi } from "vitest";

/** Every socket that the page has made, oldest first. */
export const sockets = [];

/** What each address answers: a body, a `Response`, or nothing for a server that is away. */
export const routes = new Map();

class FakeSocket {
  static OPEN = 1;
  readyState = 0;
  sent = [];

  constructor(url) {
    this.url = url;
    this.madeAt = performance.now();
    sockets.push(this);
  }

  send(text) {
    this.sent.push(JSON.parse(text));
  }

  close() {
    this.readyState = 3;
  }

  accept() {
    this.readyState = 1;
    this.onopen?.();
    return this;
  }

  async drop(code = 1006) {
    this.readyState = 3;
    this.onclose?.({ code });
    await wait(0);
  }

  async deliver(message) {
    this.onmessage?.({ data: JSON.stringify(message) });
    await wait(0);
  }

  sentOf(type) {
    return this.sent.filter((message) => message.type === type);
  }

  ack({ id }, fields) {
    return this.deliver({ type: "ack", id, ...fields });
  }

  refuse({ id }, code) {
    return this.deliver({ type: "error", id, code, message: `Refused: ${code}` });
  }
}

export function socket() {
  return sockets.at(-1);
}

/** Moves the clock on, and lets the page do all that falls due. */
export function wait(millis) {
  return vi.advanceTimersByTimeAsync(millis);
}

/** Moves the clock on until the page makes another socket. */
export async function nextSocket() {
  const before = sockets.length;
  for (let timers = 0; sockets.length === before; timers++) {
    if (timers > 100) throw new Error("The page has stopped trying to connect");
    await vi.advanceTimersToNextTimerAsync();
  }
  return socket();
}

export async function setHidden(hidden) {
  vi.spyOn(document, "hidden", "get").mockReturnValue(hidden);
  document.dispatchEvent(new Event("visibilitychange"));
  await wait(0);
}

export async function prefer(change) {
  (await import("../../main/web/browser/preferences")).prefer(change);
}

export function refusal(status, code) {
  return { status, ok: false, json: async () => ({ code, message: `Refused: ${code}` }) };
}

async function answer(address) {
  const reply = await routes.get(address);
  if (reply === undefined) throw new TypeError("Failed to fetch");
  return reply?.json ? reply : { status: 200, ok: true, json: async () => reply };
}

const listeners = [];

/** Ends the client's scripts, as a reload does. Storage and the history entry stay. */
export function unload() {
  for (const [target, ...listener] of listeners.splice(0)) target.removeEventListener(...listener);
  vi.clearAllTimers();
  vi.resetModules();
  sockets.length = 0;
}

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal("WebSocket", FakeSocket);
  vi.stubGlobal("fetch", vi.fn(answer));
  for (const target of [globalThis, document]) {
    const listen = target.addEventListener.bind(target);
    vi.spyOn(target, "addEventListener").mockImplementation((...listener) => {
      listeners.push([target, ...listener]);
      listen(...listener);
    });
  }
});

afterEach(() => {
  unload();
  routes.clear();
  localStorage.clear();
  history.replaceState(null, "", "/");
  document.body.replaceChildren();
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
  vi.useRealTimers();
});
