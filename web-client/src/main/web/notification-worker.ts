// A service worker with one job: a tap on a notification brings its tab forward. The page's
// compiler settings have no worker types, so the few that are needed are declared here.

interface NotificationClick extends Event {
  notification: Notification;
  waitUntil(work: Promise<unknown>): void;
}

declare const clients: {
  matchAll(options: object): Promise<{ url: string; focus(): Promise<unknown> }[]>;
  openWindow(url: string): Promise<unknown>;
};

async function bringForward(url: string): Promise<void> {
  const tabs = await clients.matchAll({ type: "window", includeUncontrolled: true });
  const tab = tabs.find((open) => open.url === url) ?? tabs[0];
  await (tab ? tab.focus() : clients.openWindow(url));
}

addEventListener("notificationclick", (event) => {
  const click = event as NotificationClick;
  click.notification.close();
  click.waitUntil(bringForward(click.notification.data));
});
