import { showSystemNotice } from "../browser/systemNotifications";
import { Store } from "../lib";
import { toast } from "../ui";
import { onUserChange } from "./session";

const MOST_KEPT = 20;

export interface NotificationItem {
  tag: string;
  text: string;
  at: Date;
  unread: boolean;
}

/** What has happened since this page was opened and needs no answer, newest first. */
export const notifications = new Store<NotificationItem[]>([]);

export function watchNotifications(): void {
  onUserChange(() => notifications.set([]));
}

/** Shows a toast, and a system notification if the tab is hidden. One for each tag. */
export function notify(text: string, tag: string, { toast: withToast = true } = {}): void {
  if (document.hidden) showSystemNotice(text, tag);
  if (withToast) toast(text);
}

/** Notifies the person, and keeps the text in the list behind the bell. */
export function addNotification(text: string, tag: string): void {
  notify(text, tag);
  const others = notifications.value.filter((item) => item.tag !== tag);
  notifications.set([{ tag, text, at: new Date(), unread: true }, ...others].slice(0, MOST_KEPT));
}

export function markNotificationsRead(): void {
  notifications.set(notifications.value.map((item) => ({ ...item, unread: false })));
}
