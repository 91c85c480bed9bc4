import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { User } from "protocol";
import { BlockButton } from "../../features/friends/BlockButton";
import { useStore } from "../../lib/store";
import { isolated } from "../../lib/text";
import { Avatar } from "../../ui/Avatar";
import { Button, IconButton } from "../../ui/Button";
import { Confirm } from "../../ui/Dialog";
import { MuteButton } from "../chat/MuteButton";
import { muted } from "../session/muted";
import { type Room, runsTheMatch, useRoom } from "../session/room";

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
  const isMuted = useStore(muted).some((id) => id === user?.id);
  const notes = [
    isMe && "You",
    user && user.id === info.host && (info.hostFor ? "Host for now" : "Host"),
    user && user.id === info.hostFor && "Host",
    presence,
    isMuted && "Muted",
  ];
  return (
    <li class="row">
      {user ? <Avatar user={user} /> : <Avatar name={name} bot />}
      <span class="captioned grow">
        <bdi class="clipped">{name}</bdi>
        <small>{notes.filter(Boolean).join(" · ")}</small>
      </span>
      {children}
      {user && !isMe && (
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
  const [asking, setAsking] = useState(false);
  return (
    <>
      <Button
        small
        icon="removePerson"
        aria-label={`Remove ${user.name}`}
        onClick={() => setAsking(true)}
      >
        Remove
      </Button>
      {asking && (
        <Confirm
          title={`Remove ${isolated(user.name)}?`}
          action="Remove"
          onConfirm={() => act({ type: "room.kick", user: user.id })}
          onClose={() => setAsking(false)}
        >
          They will not be able to come back to this table.
        </Confirm>
      )}
    </>
  );
}
