import { Store } from "../lib/store";

/** Browsers offer notifications only on HTTPS and localhost. */
const supported = "Notification" in window && "serviceWorker" in navigator;

export const permission = new Store<NotificationPermission | "unsupported">(
  supported ? Notification.permission : "unsupported",
);

/** Must follow a tap, or the browser will not ask. */
export async function askPermission(): Promise<void> {
  permission.set(await Notification.requestPermission());
}

let registration: Promise<ServiceWorkerRegistration> | undefined;

/** Phones show notifications only through a service worker. */
function withWorker(use: (worker: ServiceWorkerRegistration) => Promise<void>): void {
  if (!supported || Notification.permission !== "granted") return;
  registration ??= navigator.serviceWorker
    .register("/notification-worker.js")
    .then(() => navigator.serviceWorker.ready);
  registration.then(use).catch(() => {
    // The title and the badge still say it. The next notice tries again.
    registration = undefined;
  });
}

/** Several tabs may each call this; the tag makes theirs one. */
export function showSystemNotice(text: string, tag: string): void {
  withWorker((worker) =>
    worker.showNotification("Parlor", {
      body: text,
      tag,
      icon: "/favicon.svg",
      data: location.href,
    }),
  );
}

export function dismissSystemNotice(tag: string): void {
  withWorker(async (worker) => {
    for (const notice of await worker.getNotifications({ tag })) notice.close();
  });
}
