import "./bell.css";
import { useState } from "preact/hooks";
import type { Notice } from "protocol";
import { Link } from "../browser/router";
import { ago, classes, useStore } from "../lib";
import {
  bodyOf,
  contacts,
  invites,
  markRead,
  notices,
  pushOn,
  session,
  useContacts,
} from "../state";
import { Dialog, IconButton } from "../ui";
import { IncomingRequest } from "./FriendRequests";
import { InviteCard } from "./InviteBanners";
import { PushButton } from "./PushOffer";

/** The inbox, less what is shown as an invite or a request to answer. */
function useNotices(): Notice[] {
  const inviters = useStore(invites).flatMap(({ received, friend }) => (received ? friend.id : []));
  const askers = useContacts("incoming").map(({ id }) => id);
  return useStore(notices).filter(
    ({ kind, from, url }) =>
      !(url.startsWith("/invites/") ? inviters : kind === "friendRequest" ? askers : []).includes(
        from?.id ?? "",
      ),
  );
}

/** Invites and requests to answer, and unread notices. */
export function useWaitingCount(): number {
  const asked = useStore(invites).filter(({ received }) => received).length;
  const unread = useNotices().filter((notice) => notice.unread).length;
  return asked + useContacts("incoming").length + unread;
}

/** The header's badge, and the list behind it. */
export function Bell() {
  const [open, setOpen] = useState(false);
  const count = useWaitingCount();
  const isOff = useStore(pushOn) === false;
  const close = () => {
    setOpen(false);
    markRead(notices.value);
  };
  return (
    <>
      <IconButton
        icon="bell"
        label={count > 0 ? `Notifications (${count})` : "Notifications"}
        badge={count || undefined}
        onClick={() => setOpen(true)}
      />
      {open && (
        <Dialog title="Notifications" onClose={close}>
          <NoticeList onFollow={close} />
          {isOff && <PushButton why="Be told when Parlor is closed" />}
          <Link to="/settings/notifications" onClickCapture={close}>
            Notification settings
          </Link>
        </Dialog>
      )}
    </>
  );
}

function NoticeList({ onFollow }: { onFollow(): void }) {
  const open = useStore(invites);
  const requests = useContacts("incoming");
  const items = useNotices();
  // A guest is sent no contacts unless they have some.
  const loading = useStore(session)?.guest === false && !contacts.value;
  if (open.length + requests.length + items.length === 0) {
    if (loading) return <p class="muted">Loading…</p>;
    return <p class="muted">Nothing new. Invites, friend requests and your turns appear here.</p>;
  }
  return (
    <ul class="notices">
      {open.map((invite) => (
        <li key={invite.id}>
          <InviteCard invite={invite} />
        </li>
      ))}
      {requests.map((user) => (
        <IncomingRequest key={user.id} user={user} />
      ))}
      {items.map((notice) => (
        <li key={notice.id}>
          <NoticeLink notice={notice} onFollow={onFollow} />
        </li>
      ))}
    </ul>
  );
}

function NoticeLink({ notice, onFollow }: { notice: Notice; onFollow(): void }) {
  const { kind, title, url, at, unread } = notice;
  return (
    <Link
      class={classes("notice-link row-link row", unread && "unread")}
      to={url}
      onClickCapture={onFollow}
    >
      <span class="captioned grow">
        <span>
          {unread && <span class="unseen">Unread: </span>}
          {title}
        </span>
        <small>{kind === "invite" ? "You missed this invite." : bodyOf(notice)}</small>
      </span>
      <small class="muted">{ago(at)}</small>
    </Link>
  );
}
