import { dismissSystemNotice, showSystemNotice } from "../browser/systemNotifications";
import { Store } from "../lib/store";
import { toast } from "../ui/Toasts";
import { onUserChange } from "./session";

const MOST_KEPT = 20;

export interface NewsItem {
  tag: string;
  text: string;
  at: Date;
  unread: boolean;
}

/** What has happened since this page was opened and needs no answer, newest first. */
export const news = new Store<NewsItem[]>([]);

export function watchNews(): void {
  onUserChange(() => news.set([]));
}

/** Draws attention: a toast, and a system notification if the tab is hidden. One for each tag. */
export function drawAttention(text: string, tag: string, { toast: withToast = true } = {}): void {
  if (document.hidden) showSystemNotice(text, tag);
  if (withToast) toast(text);
}

/** Announces something, and keeps it in the list. */
export function noteNews(text: string, tag: string): void {
  drawAttention(text, tag);
  const others = news.value.filter((item) => item.tag !== tag);
  news.set([{ tag, text, at: new Date(), unread: true }, ...others].slice(0, MOST_KEPT));
}

/** Takes back an announcement that no longer holds. */
export function withdraw(tag: string): void {
  dismissSystemNotice(tag);
}

export function markNewsRead(): void {
  news.set(news.value.map((item) => ({ ...item, unread: false })));
}
