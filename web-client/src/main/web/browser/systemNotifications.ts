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

/** Phones show notifications only through a service worker. */
function ifPermitted(use: (worker: ServiceWorkerRegistration) => Promise<void>): void {
  if (supported && Notification.permission === "granted") withWorker(use);
}

/** Several tabs may each call this; the tag makes theirs one. */
export function showSystemNotice(text: string, tag: string): void {
  ifPermitted((worker) =>
    worker.showNotification("Parlor", {
      body: text,
      tag,
      icon: "/icon-192.png",
      data: location.href,
    }),
  );
}

export function dismissSystemNotice(tag: string): void {
  ifPermitted(async (worker) => {
    for (const notice of await worker.getNotifications({ tag })) notice.close();
  });
}
