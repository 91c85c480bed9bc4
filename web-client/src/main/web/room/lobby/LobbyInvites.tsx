import { useStore } from "../../lib";
import { api, useLoaded } from "../../net";
import { FriendRow } from "../../page";
import { cancelInvite, distinctName, invites, sendInvite, useFriends } from "../../state";
import { Button } from "../../ui";
import { isQueued, useRoom } from "../session";

/** The friends who are not yet at this table, each a tap from being asked, and what they answered. */
export function LobbyInvites() {
  const room = useRoom();
  const here = new Set([...room.info.seats, ...room.info.spectators].map(({ user }) => user?.id));
  const friends = useFriends().filter(({ id }) => !here.has(id));
  return (room.mySeat || isQueued(room)) && friends.length > 0 ? (
    <Friends friends={friends} />
  ) : null;
}

function Friends({ friends }: { friends: ReturnType<typeof useFriends> }) {
  const { info } = useRoom();
  const mine = useStore(invites).filter(
    ({ received, game, room }) =>
      !received && game === info.game && (room ?? info.room) === info.room,
  );
  const invitees = useLoaded(() => api.invitees(info.room), mine.length).value?.items ?? [];
  return (
    <ul class="contacts lobby-friends" aria-label="Friends to invite">
      {friends.map((friend) => {
        const sent = mine.find((invite) => invite.friend.id === friend.id);
        const invitee = invitees.find(({ user }) => user.id === friend.id);
        const note = sent || invitee?.declined === false ? "Invited" : invitee && "Said no";
        const name = distinctName(friend);
        return (
          <FriendRow key={friend.id} user={friend} note={note} linked={false}>
            <Button
              small
              aria-label={sent ? `Cancel the invite to ${name}` : `Invite ${name}`}
              onClick={() => (sent ? cancelInvite(sent) : sendInvite(friend, info.game, info.room))}
            >
              {sent ? "Cancel" : "Invite"}
            </Button>
          </FriendRow>
        );
      })}
    </ul>
  );
}
