import "./announcement.css";
import type { Announcement } from "protocol";
import { dayAndTime, recall, remember, Store, useStore } from "../lib";
import { serverInfo } from "../state";
import { Icon, IconButton } from "../ui";

/** When the announcement was made that was last closed here. */
const dismissed = new Store(recall<number>("announcementDismissed"));

/** Kept apart from the banner, which is drawn anew on each page. */
const current = new Store<Announcement | undefined>(undefined);

let expiry: number | undefined;

serverInfo.changes.subscribe(({ announcement }) => {
  clearTimeout(expiry);
  current.set(announcement);
  if (announcement) expiry = setTimeout(() => current.set(undefined), announcement.remainingMillis);
});

/** What an administrator has told everyone, until it lapses or is closed. */
export function AnnouncementBanner() {
  const announcement = useStore(current);
  const closed = useStore(dismissed) === announcement?.at;

  function dismiss() {
    remember("announcementDismissed", announcement?.at);
    dismissed.set(announcement?.at);
  }

  return (
    <div class="announcement-spot" role="status">
      {announcement && !closed && (
        <div class="announcement signed-out surface paper row">
          <Icon name="announce" />
          <p class="captioned grow">
            <bdi>{announcement.text}</bdi>
            <small>Announced {dayAndTime.format(announcement.at)}</small>
          </p>
          <IconButton icon="close" label="Dismiss the announcement" onClick={dismiss} />
        </div>
      )}
    </div>
  );
}
