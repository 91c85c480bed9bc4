import type { ComponentChildren } from "preact";
import { counted, useStore } from "../../lib";
import { api, useLoaded } from "../../net";
import {
  ContactRow,
  FriendRow,
  IncomingRequest,
  LoadingPage,
  OutgoingRequest,
  Page,
  PushOffer,
  UnblockButton,
} from "../../page";
import { contacts, useContacts, useFriends } from "../../state";
import { EmptyState, PendingLine } from "../../ui";
import { AddFriend } from "./AddFriend";
import { InviteButton } from "./InviteButton";
import { InviteSeveral } from "./InviteSeveral";

export function FriendsPage() {
  const loaded = useStore(contacts);
  const friends = useFriends();
  const incoming = useContacts("incoming");
  const outgoing = useContacts("outgoing");
  const blocked = useContacts("blocked");
  const ranked = useLoaded(api.topFriends, friends.length);
  const top = ranked.value?.items ?? [];
  if (!loaded) return <LoadingPage />;
  return (
    <Page title="Friends" layout="column">
      <h1>Friends</h1>
      <div class="two-columns">
        <div>
          <Group title="Requests" shown={incoming.length + outgoing.length > 0}>
            {incoming.map((user) => (
              <IncomingRequest key={user.id} user={user} blockable />
            ))}
            {outgoing.map((user) => (
              <OutgoingRequest key={user.id} user={user} />
            ))}
          </Group>
          <Group title="Your friends" shown={friends.length > 0}>
            {friends.map((friend) => (
              <FriendRow key={friend.id} user={friend}>
                <InviteButton friend={friend} />
              </FriendRow>
            ))}
          </Group>
          {friends.length > 0 && <InviteSeveral />}
          {friends.length + outgoing.length > 0 && (
            <PushOffer why="Be told when a friend invites you" />
          )}
          {friends.length === 0 && (
            <EmptyState
              icon="people"
              title="No friends yet"
              text="Add one, and you will see here when they are free to play."
            />
          )}
        </div>
        <div>
          <AddFriend />
          <Group
            title="Top friends"
            caption="Most games together in seven days"
            shown={top.length > 0 || !!ranked.refusal}
          >
            {ranked.refusal && (
              <li>
                <PendingLine {...ranked} />
              </li>
            )}
            {top.map(({ user, played }) => (
              <FriendRow key={user.id} user={user} note={counted(played, "game")} />
            ))}
          </Group>
          <Group title="Blocked" shown={blocked.length > 0}>
            {blocked.map((user) => (
              <ContactRow key={user.id} user={user}>
                <UnblockButton user={user} />
              </ContactRow>
            ))}
          </Group>
        </div>
      </div>
    </Page>
  );
}

interface GroupProps {
  title: string;
  caption?: string;
  shown: boolean;
  children: ComponentChildren;
}

function Group({ title, caption, shown, children }: GroupProps) {
  if (!shown) return null;
  return (
    <section class="panel" aria-label={title}>
      <div>
        <h2>{title}</h2>
        {caption && <small class="muted">{caption}</small>}
      </div>
      <ul class="contacts">{children}</ul>
    </section>
  );
}
