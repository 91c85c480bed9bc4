import { useState } from "preact/hooks";
import { classes } from "../lib";
import "./announcement.css";
import type { Announcement } from "protocol";
import { dayAndTime, recall, remember, Store, useStore } from "../lib";
import { serverInfo } from "../state";
import { Icon, IconButton } from "../ui";

/** When the announcement was made that was last closed here. */
const dismissed = new Store(recall<number>("announcementDismissed"));

/** Kept apart from the banner, which is drawn anew on each page. */
const current = new Store<Announcement | undefined>(undefined);

/** About what fits in two lines on a phone. */
const FOLDED_LENGTH = 50;

let expiry: number | undefined;

serverInfo.changes.subscribe(({ announcement }) => {
  clearTimeout(expiry);
  current.set(announcement);
  if (announcement) expiry = setTimeout(() => current.set(undefined), announcement.remainingMillis);
});

export function useAnnouncementInForce(): Announcement | undefined {
  return useStore(current);
}

/** What an administrator has told everyone, until it lapses or is closed. */
export function AnnouncementBanner() {
  const announcement = useAnnouncementInForce();
  const closed = useStore(dismissed) === announcement?.at;
  const [whole, setWhole] = useState(false);

  const folded = !whole && (announcement?.text.length ?? 0) > FOLDED_LENGTH;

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
            <bdi class={classes(folded && "folded")}>{announcement.text}</bdi>
            <small>Sent {dayAndTime.format(announcement.at)}</small>
          </p>
          {folded && (
            <span class="announcement-more">
              <IconButton icon="expand" label="Show all of it" onClick={() => setWhole(true)} />
            </span>
          )}
          <IconButton icon="close" label="Dismiss the announcement" onClick={dismiss} />
        </div>
      )}
    </div>
  );
}
