import { Store } from "../lib";
import { hasWorker, withWorker } from "./serviceWorker";

/** Browsers offer notifications only on HTTPS and localhost. */
const supported = "Notification" in window && hasWorker;

export const permission = new Store<NotificationPermission | "unsupported">(
  supported ? Notification.permission : "unsupported",
);

/** Must follow a tap, or the browser will not ask. */
export async function askPermission(): Promise<void> {
  permission.set(await Notification.requestPermission());
}

/**
 * Phones show notifications only through a service worker. Chromium forgets one if the list is read
 * while it is on its way to the screen, so the tabs and the worker take turns under one lock.
 */
function ifPermitted(use: (worker: ServiceWorkerRegistration) => Promise<void>): void {
  if (!supported || Notification.permission !== "granted") return;
  withWorker(async (worker) => {
    await navigator.locks.request("notifications", () => use(worker));
  });
}

/** Several tabs may each call this; the tag makes theirs one. */
export function showSystemNotice(notice: Record<"title" | "body" | "tag" | "url", string>): void {
  const { title, body, tag, url } = notice;
  ifPermitted((worker) =>
    worker.showNotification(title, { body, tag, icon: "/icon-192.png", data: url }),
  );
}

/** Takes off the device's screen those whose tags pass the test. */
export function dismissSystemNotices(isOver: (tag: string) => boolean): void {
  ifPermitted(async (worker) => {
    for (const notice of await worker.getNotifications()) if (isOver(notice.tag)) notice.close();
  });
}
