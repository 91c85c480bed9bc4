import type { Contact, Relation, User } from "protocol";
import { isolated, Store, useStore } from "../lib";
import { connection } from "../net";
import { toast } from "../ui";
import { namesakesAmong } from "./namesakes";
import { onUserChange } from "./session";

export type Status = "online" | "playing" | "offline";

/** Friends, requests and blocks, by name; undefined until the server has said. */
export const contacts = new Store<Contact[] | undefined>(undefined);

/** Whether several contacts go by a name. */
let isShared = namesakesAmong([]);

const statuses = new Store<Record<string, Status>>({});

/** Keeps the lists as the server tells them, and notifies the person of changes. */
export function watchContacts(): void {
  onUserChange(() => contacts.set(undefined));
  // A new socket is told who is online, but not who left while it was down.
  connection.opened.subscribe(() => statuses.set({}));
  connection.messages.subscribe((message) => {
    if (message.type === "contacts") {
      const before = contacts.value;
      isShared = namesakesAmong(message.contacts.map(({ user }) => user));
      contacts.set(message.contacts);
      if (before) notifyOfChanges(before, message.contacts);
    } else if (message.type === "presence") {
      const status = message.playing ? "playing" : message.online ? "online" : "offline";
      statuses.set({ ...statuses.value, [message.user]: status });
    }
  });
}

function notifyOfChanges(before: Contact[], after: Contact[]): void {
  const was = new Map(before.map(({ user, relation }) => [user.id, relation]));
  for (const { user, relation } of after) {
    if (relation === "incoming" && was.get(user.id) !== "incoming") {
      toast(`${distinctName(user)} wants to be your friend`);
    } else if (relation === "friend" && was.get(user.id) === "outgoing") {
      toast(`${distinctName(user)} accepted your friend request`);
    }
  }
}

export function useContacts(relation: Relation): User[] {
  return (useStore(contacts) ?? [])
    .filter((contact) => contact.relation === relation)
    .map(({ user }) => user);
}

/** The username of a contact who has one. A blocked guest has none. */
function usernameOf({ id }: User): string | undefined {
  const contact = contacts.value?.find(({ user }) => user.id === id);
  return contact?.username ?? (contact?.relation === "blocked" ? undefined : contact?.user.name);
}

/** A contact's username, if they go by another name or another contact has theirs. */
export function useUsername(user: User): string | undefined {
  useStore(contacts);
  const username = usernameOf(user);
  return username !== user.name || isShared(user) ? username : undefined;
}

/** A name for a sentence, where no face shows that it is a bot's. */
export function markedName({ name, bot }: User): string {
  return bot ? `${isolated(name)} (bot)` : isolated(name);
}

/** A name for a sentence or a menu: "Sam", or "Sam (@sam_k)" if another contact is a Sam too. */
export function distinctName(user: User): string {
  const username = isShared(user) && usernameOf(user);
  return username ? `${markedName(user)} (@${isolated(username)})` : markedName(user);
}

export function useStatus(user: User): Status {
  return useStore(statuses)[user.id] ?? "offline";
}

/** Those free to play come first, then those in a game. */
export function useFriends(): (User & { status: Status })[] {
  const known = useStore(statuses);
  const order: Status[] = ["online", "playing", "offline"];
  return useContacts("friend")
    .map((user) => ({ ...user, status: known[user.id] ?? "offline" }))
    .sort((one, other) => order.indexOf(one.status) - order.indexOf(other.status));
}
