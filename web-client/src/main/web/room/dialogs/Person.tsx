import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { User } from "protocol";
import { Link } from "../../browser/router";
import { BlockButton } from "../../features/friends/BlockButton";
import { dotted, isolated, useStore } from "../../lib";
import { ReportButton } from "../../page";
import { Avatar, Button, Confirm, DialogButton, IconButton, NameTag } from "../../ui";
import { muted, type Room, runsTheMatch, setMuted, useRoom } from "../session";

interface PersonProps {
  user?: User;
  bot?: string;
  presence?: string;
  children?: ComponentChildren;
}

/** A line of the list of people. What can be done about them unfolds beneath it. */
export function Person({ user, bot = "", presence, children }: PersonProps) {
  const room = useRoom();
  const { session, info } = room;
  const [open, setOpen] = useState(false);
  const name = user?.name ?? bot;
  const isMe = user?.id === session.user.id;
  const isOther = !isMe && !session.onlyLooks;
  const isMuted = useStore(muted).some((id) => id === user?.id);
  const notes = dotted(
    isMe && "You",
    user?.bot && "Bot",
    user && user.id === info.host && (info.hostFor ? "Host for now" : "Host"),
    user && user.id === info.hostFor && "Host",
    presence,
    isMuted && "Muted",
  );
  return (
    <li class="row">
      {user ? <Avatar user={user} /> : <Avatar name={name} bot />}
      <NameTag name={name} note={notes} />
      {children}
      {user && session.audience === "console" && (
        <Link class="button small" to={`/admin/people/${user.id}`} aria-label={`Manage ${name}`}>
          Manage
        </Link>
      )}
      {user && isOther && (
        <ReportButton
          form={{ user: user.id, room: info.room }}
          what={isolated(name)}
          label={`Report ${name}`}
          user={user}
        />
      )}
      {user && isOther && (
        <IconButton
          icon="more"
          label={`Options for ${name}`}
          aria-expanded={open}
          onClick={() => setOpen(!open)}
        />
      )}
      {user && open && (
        <div class="person-options actions">
          <MuteButton user={user} />
          {mayRemove(room, user) && <RemoveButton user={user} />}
          <BlockButton user={user} />
        </div>
      )}
    </li>
  );
}

function mayRemove(room: Room, { id }: User): boolean {
  const { info, isHost, mySeat } = room;
  const plays = info.seats.some(({ user, playedBy }) => (info.rated ? playedBy : user)?.id === id);
  if (info.hostFor && (id === info.hostFor || !mySeat)) return false;
  return plays ? runsTheMatch(room) : isHost;
}

function RemoveButton({ user }: { user: User }) {
  const { act } = useRoom();
  const confirm = (close: () => void) => (
    <Confirm
      title={`Remove ${isolated(user.name)}?`}
      action="Remove"
      onConfirm={() => act({ type: "room.kick", user: user.id })}
      onClose={close}
    >
      They will not be able to come back to this table.
    </Confirm>
  );
  return (
    <DialogButton small icon="removePerson" aria-label={`Remove ${user.name}`} dialog={confirm}>
      Remove
    </DialogButton>
  );
}

export function MuteButton({ user }: { user: User }) {
  const on = useStore(muted).includes(user.id);
  const action = on ? "Unmute" : "Mute";
  return (
    <Button
      small
      icon={on ? "chat" : "muted"}
      aria-label={`${action} ${user.name}`}
      onClick={() => setMuted(user.id, !on)}
    >
      {action}
    </Button>
  );
}
