import { Link, withReturn } from "../../browser/router";
import { useStore } from "../../lib";
import { FriendRow } from "../../page";
import { contacts, serverInfo, session, useFriends } from "../../state";
import { InviteButton } from "./InviteButton";
import { InviteSeveral } from "./InviteSeveral";

const MOST_SHOWN = 6;

/** On the hub: whoever is online, two taps from a game. */
export function FriendsPanel() {
  const friends = useFriends();
  const loaded = useStore(contacts);
  const { registrationOpen } = useStore(serverInfo);
  if (useStore(session)?.guest) {
    if (!registrationOpen) return null;
    return (
      <section class="panel">
        <h2>Friends</h2>
        <p class="muted">
          With an account you see friends come online, and invite them in two taps.
        </p>
        <Link class="button" to={withReturn("/register")}>
          Get an account
        </Link>
      </section>
    );
  }
  return (
    <section class="panel" aria-label="Friends">
      <div class="row">
        <h2 class="grow">Friends</h2>
        <Link to="/friends">{friends.length > 0 ? "See all" : "Add a friend"}</Link>
      </div>
      {friends.length === 0 && (
        <p class="muted">
          {loaded ? "See your friends come online, and invite them in two taps." : "Loading…"}
        </p>
      )}
      <ul class="contacts">
        {friends.slice(0, MOST_SHOWN).map((friend) => (
          <FriendRow key={friend.id} user={friend}>
            <InviteButton friend={friend} />
          </FriendRow>
        ))}
      </ul>
      {friends.length > 0 && <InviteSeveral />}
    </section>
  );
}
