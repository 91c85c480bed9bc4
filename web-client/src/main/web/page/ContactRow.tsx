import "./contacts.css";
import type { ComponentChildren } from "preact";
import type { User } from "protocol";
import { Link } from "../browser/router";
import { dotted } from "../lib";
import { type Status, useStatus, useUsername } from "../state";
import { Avatar, NameTag } from "../ui";

const STATUS_WORDS: Record<Status, string> = {
  online: "Online",
  playing: "In a game",
  offline: "Offline",
};

/** A friend's avatar with their dot, which `StatusWord` must put into words nearby. */
export function FriendAvatar({ user }: { user: User }) {
  return (
    <span class="friend-avatar" data-status={useStatus(user)}>
      <Avatar user={user} />
    </span>
  );
}

export function StatusWord({ user }: { user: User }) {
  return <>{STATUS_WORDS[useStatus(user)]}</>;
}

interface RowProps {
  user: User;
  note?: string;
  linked?: boolean;
  children?: ComponentChildren;
}

/** A friend in a list. Their name leads to their page, unless leaving would give up a table. */
export function FriendRow({ user, note, linked = true, children }: RowProps) {
  const username = useUsername(user);
  const status = STATUS_WORDS[useStatus(user)];
  const face = (
    <>
      <FriendAvatar user={user} />
      <NameTag
        name={user.name}
        username={username}
        note={dotted(user.bot && "Bot", status, note)}
      />
    </>
  );
  return (
    <li class="contact row">
      {linked ? (
        <Link class="contact-link row-link row grow" to={`/friends/${user.id}`}>
          {face}
        </Link>
      ) : (
        face
      )}
      {children}
    </li>
  );
}

/** Someone who is not a friend, and so has no dot. */
export function ContactRow({ user, note, children }: Omit<RowProps, "linked">) {
  const username = useUsername(user);
  return (
    <li class="contact row">
      <Avatar user={user} />
      <NameTag name={user.name} username={username} note={user.bot ? dotted("Bot", note) : note} />
      {children}
    </li>
  );
}
