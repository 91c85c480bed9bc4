// Keeps a spare copy of the client for when the server cannot be reached, shows pushes, and opens the
// right place when one is tapped. The page's compiler settings have no worker types, so the few
// that are needed are declared here.
/** The server fills this in. Importing it would make the bundler move it to a file of its own. */
const CLIENT_VERSION = "%PARLOR_CLIENT%";

interface WorkerEvent extends Event {
  waitUntil(work: Promise<unknown>): void;
  request: Request;
  respondWith(response: Promise<Response>): void;
  notification: Notification;
  data?: { json(): Push };
  oldSubscription?: PushSubscription;
}

interface Push {
  title: string;
  body: string;
  url: string;
  tag: string;
  renotify: boolean;
}

interface Tab {
  url: string;
  focus(): Promise<unknown>;
  postMessage(message: unknown): void;
}

declare const clients: {
  matchAll(options: object): Promise<Tab[]>;
  openWindow(url: string): Promise<unknown>;
};

declare const registration: ServiceWorkerRegistration;

declare function skipWaiting(): Promise<void>;

const PAGE = "/";
const FILES = ["/main.js", "/main.css", "/theme.js", "/browser-check.js", "/favicon.svg"];
const CHUNKS = ["chunk.js", "pages.js"].map((file) => `/v/${CLIENT_VERSION}/${file}`);
/** What a proxy answers while the server behind it is away. */
const GATEWAY_FAILURES = [502, 503, 504];
const LOCK_WAIT_MILLIS = 2000;

function on(type: string, handle: (event: WorkerEvent) => void): void {
  addEventListener(type, (event) => handle(event as WorkerEvent));
}

async function keepSpareCopy(): Promise<void> {
  const spare = await caches.open(CLIENT_VERSION);
  await spare.addAll([PAGE, ...CHUNKS, ...FILES.map((file) => `${file}?v=${CLIENT_VERSION}`)]);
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

async function show({ title, url, ...options }: Push): Promise<void> {
  // An iPhone keeps each notification, whatever its tag.
  for (const earlier of await registration.getNotifications({ tag: options.tag })) earlier.close();
  await registration.showNotification(title, { ...options, icon: "/icon-192.png", data: url });
}

/** Takes turns with the tabs, for the reason in `browser/systemNotifications.ts`. */
async function showInTurn(push: Push): Promise<void> {
  const wait = new AbortController();
  setTimeout(() => wait.abort(), LOCK_WAIT_MILLIS);
  // A frozen tab may hold the lock, and Safari ends a subscription whose push shows nothing.
  await navigator.locks
    .request("notifications", { signal: wait.signal }, () => show(push))
    .catch(() => show(push));
}

/** Uses a tab that is there already, or else one that would not be taken from a table. */
async function openPage(path: string): Promise<void> {
  const tabs = await clients.matchAll({ type: "window", includeUncontrolled: true });
  const pathOf = ({ url }: Tab) => new URL(url).pathname;
  const tab =
    tabs.find((open) => pathOf(open) === path) ??
    tabs.find((open) => !/^\/(r|tv)\//.test(pathOf(open)));
  tab?.postMessage({ open: path });
  await (tab ? tab.focus() : clients.openWindow(path));
}

async function resubscribe({ options }: PushSubscription): Promise<void> {
  const body = JSON.stringify(await registration.pushManager.subscribe(options));
  await fetch("/api/push/subscriptions", { method: "PUT", body });
}

on("install", (event) => event.waitUntil(keepSpareCopy()));

on("activate", (event) => event.waitUntil(dropOtherCopies()));

on("fetch", (event) => {
  const { request } = event;
  const { pathname } = new URL(request.url);
  if (request.method !== "GET" || pathname.startsWith("/api/")) return;
  if (request.mode === "navigate") event.respondWith(fetchOrSpare(request, PAGE));
  else if ([...FILES, ...CHUNKS].includes(pathname))
    event.respondWith(fetchOrSpare(request, pathname));
});

on("push", (event) => event.data && event.waitUntil(showInTurn(event.data.json())));

on(
  "pushsubscriptionchange",
  (event) => event.oldSubscription && event.waitUntil(resubscribe(event.oldSubscription)),
);

on("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(openPage(event.notification.data));
});
