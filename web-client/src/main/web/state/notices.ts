import type { Notice, NoticeKind } from "protocol";
import { attended, watchAttention } from "../browser/attention";
import { path } from "../browser/router";
import { dismissSystemNotices, showSystemNotice } from "../browser/systemNotifications";
import { dayAndTime, Store } from "../lib";
import { api, connection, Refusal } from "../net";
import { toast } from "../ui";
import { pushOn } from "./push";
import { accountStatus, termsOf } from "./serverInfo";
import { onUserChange } from "./session";

/** These are announced by the messages that bring the invite or the friend. */
const ANNOUNCED_ELSEWHERE: NoticeKind[] = [
  "invite",
  "inviteAccepted",
  "inviteDeclined",
  "friendRequest",
  "friendAccepted",
];

/** The inbox, newest first. */
export const notices = new Store<Notice[]>([]);

/** Keeps the inbox as the server tells it, and tells the server whether anyone is looking. */
export function watchNotices(): void {
  watchAttention();
  onUserChange(() => notices.set([]));
  connection.opened.subscribe(() => {
    // An empty inbox is not sent.
    notices.set([]);
    if (!attended.value) sayWhetherVisible();
  });
  attended.changes.subscribe(() => {
    sayWhetherVisible();
    readThoseThatLeadHere();
  });
  path.changes.subscribe(readThoseThatLeadHere);
  connection.messages.subscribe((message) => {
    if (message.type !== "notices") return;
    const known = new Set(notices.value.map(({ id }) => id));

    const fresh = message.notices.filter(({ id, unread }) => unread && !known.has(id));
    notices.set(message.notices);
    if (message.changed) fresh.forEach(announce);
    if (fresh.length > 0 && attended.value) {
      api.noticesShown({ ids: fresh.map(({ id }) => id) }).catch(Refusal.from);
    }
    dismissSystemNotices(isOver);
    readThoseThatLeadHere();
  });
}

/** Goes by the inbox as it is when the device answers, since a newer notice may have come by then. */
function isOver(tag: string): boolean {
  return tag !== "test" && !notices.value.some((notice) => notice.unread && notice.tag === tag);
}

function sayWhetherVisible(): void {
  connection.requestOnce({ type: "attention", visible: attended.value }).catch(Refusal.from);
}

function announce(notice: Notice): void {
  if (document.hidden) {
    if (!notice.silent && !pushOn.value) showSystemNotice({ ...notice, body: bodyOf(notice) });
  } else if (!ANNOUNCED_ELSEWHERE.includes(notice.kind) && notice.url !== path.value) {
    toast(notice.title);
  }
}

/** The server may not know this device's time zone. */
export function bodyOf({ kind, body, startsAt }: Notice): string {
  const { mute } = accountStatus.value;
  if (kind === "muted") return mute ? termsOf(mute) : body;
  return startsAt ? dayAndTime.format(startsAt) : body;
}

function readThoseThatLeadHere(): void {
  if (attended.value) markRead(notices.value.filter(({ url }) => url === path.value));
}

export function markRead(those: Notice[]): void {
  const ids = those.filter(({ unread }) => unread).map(({ id }) => id);
  if (ids.length === 0) return;
  notices.set(
    notices.value.map((each) => (ids.includes(each.id) ? { ...each, unread: false } : each)),
  );
  api.noticesRead({ ids }).catch(Refusal.from);
}
