import "./bell.css";
import { useState } from "preact/hooks";
import { askPermission, permission } from "../browser/systemNotifications";
import { useStore } from "../lib";
import {
  contacts,
  invites,
  markNotificationsRead,
  notifications,
  session,
  useContacts,
} from "../state";
import { Button, Dialog, IconButton } from "../ui";
import { IncomingRequest } from "./FriendRequests";
import { InviteCard } from "./InviteBanners";

const time = new Intl.DateTimeFormat(undefined, { timeStyle: "short" });

/** Invites and requests to answer, and unread notifications. */
export function useWaitingCount(): number {
  const asked = useStore(invites).filter(({ received }) => received).length;
  const unread = useStore(notifications).filter((item) => item.unread).length;
  return asked + useContacts("incoming").length + unread;
}

/** The header's badge, and the list behind it. */
export function Bell() {
  const [open, setOpen] = useState(false);
  const count = useWaitingCount();
  const close = () => {
    setOpen(false);
    markNotificationsRead();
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
          <NoticeList />
          <SystemNotices />
        </Dialog>
      )}
    </>
  );
}

function NoticeList() {
  const open = useStore(invites);
  const requests = useContacts("incoming");
  const items = useStore(notifications);
  // A guest is sent no contacts unless they have some.
  const loading = useStore(session)?.guest === false && !contacts.value;
  if (open.length + requests.length + items.length === 0) {
    if (loading) return <p class="muted">Loading…</p>;
    return <p class="muted">Nothing new. Invites and friend requests appear here.</p>;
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
      {items.map(({ tag, text, at, unread }) => (
        <li key={tag} class="row">
          <span class={unread ? "grow unread" : "grow"}>{text}</span>
          <small class="muted">{time.format(at)}</small>
        </li>
      ))}
    </ul>
  );
}

const PERMISSION_NOTES = {
  granted: "While this tab is hidden, your device tells you of invites and your turn.",
  denied: "This browser has notifications from Parlor turned off in its site settings.",
  unsupported: "Notifications from your device need Parlor on HTTPS, in a browser that has them.",
};

function SystemNotices() {
  const current = useStore(permission);
  if (current !== "default") return <small class="muted">{PERMISSION_NOTES[current]}</small>;
  return (
    <Button icon="bell" onClick={askPermission}>
      Tell me when this tab is hidden
    </Button>
  );
}
