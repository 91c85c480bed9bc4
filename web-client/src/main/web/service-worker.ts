// Keeps a spare copy of the client for when the server cannot be reached, and brings a tab forward
// when its notification is tapped. The page's compiler settings have no worker types, so the few
// that are needed are declared here.
import { CLIENT_VERSION } from "./net/version";

interface WorkerEvent extends Event {
  waitUntil(work: Promise<unknown>): void;
  request: Request;
  respondWith(response: Promise<Response>): void;
  notification: Notification;
}

declare const clients: {
  matchAll(options: object): Promise<{ url: string; focus(): Promise<unknown> }[]>;
  openWindow(url: string): Promise<unknown>;
};

declare function skipWaiting(): Promise<void>;

const PAGE = "/";
const FILES = ["/main.js", "/main.css", "/theme.js", "/browser-check.js", "/favicon.svg"];
/** What a proxy answers while the server behind it is away. */
const GATEWAY_FAILURES = [502, 503, 504];

function on(type: string, handle: (event: WorkerEvent) => void): void {
  addEventListener(type, (event) => handle(event as WorkerEvent));
}

async function keepSpareCopy(): Promise<void> {
  const spare = await caches.open(CLIENT_VERSION);
  await spare.addAll([PAGE, ...FILES.map((file) => `${file}?v=${CLIENT_VERSION}`)]);
  await skipWaiting();
}

async function dropOtherCopies(): Promise<void> {
  for (const name of await caches.keys()) {
    if (name !== CLIENT_VERSION) await caches.delete(name);
  }
}

/** The server always comes first, so the copy can never hold back an upgrade. */
async function fetchOrSpare(request: Request, path: string): Promise<Response> {
  const answer = await fetch(request).catch(() => undefined);
  if (answer && !GATEWAY_FAILURES.includes(answer.status)) return answer;
  const spare = await caches.match(path, { ignoreSearch: true, ignoreVary: true });
  return spare ?? answer ?? Response.error();
}

async function bringForward(url: string): Promise<void> {
  const tabs = await clients.matchAll({ type: "window", includeUncontrolled: true });
  const tab = tabs.find((open) => open.url === url) ?? tabs[0];
  await (tab ? tab.focus() : clients.openWindow(url));
}

on("install", (event) => event.waitUntil(keepSpareCopy()));

on("activate", (event) => event.waitUntil(dropOtherCopies()));

on("fetch", (event) => {
  const { request } = event;
  const { pathname } = new URL(request.url);
  if (request.method !== "GET" || pathname.startsWith("/api/")) return;
  if (request.mode === "navigate") event.respondWith(fetchOrSpare(request, PAGE));
  else if (FILES.includes(pathname)) event.respondWith(fetchOrSpare(request, pathname));
});

on("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(bringForward(event.notification.data));
});
