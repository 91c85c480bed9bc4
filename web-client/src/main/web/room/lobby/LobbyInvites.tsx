import { useStore } from "../../lib";
import { FriendRow } from "../../page/ContactRow";
import { cancelInvite, distinctName, invites, sendInvite, useFriends } from "../../state";
import { Button } from "../../ui";
import { isQueued } from "../session/queue";
import { useRoom } from "../session/room";

/** The friends who are online and not yet at this table, each a tap from being asked. */
export function LobbyInvites() {
  const room = useRoom();
  const { info, mySeat } = room;
  const open = useStore(invites);
  const here = new Set([...info.seats, ...info.spectators].map(({ user }) => user?.id));
  const friends = useFriends().filter(({ id, status }) => status !== "offline" && !here.has(id));
  if (!(mySeat || isQueued(room)) || friends.length === 0) return null;
  return (
    <ul class="contacts lobby-friends" aria-label="Friends online">
      {friends.map((friend) => {
        const sent = open.find(
          (invite) =>
            !invite.received && invite.friend.id === friend.id && invite.game === info.game,
        );
        return (
          <FriendRow key={friend.id} user={friend} note={sent && "Invited"} linked={false}>
            <Button
              small
              aria-label={
                sent
                  ? `Cancel the invite to ${distinctName(friend)}`
                  : `Invite ${distinctName(friend)}`
              }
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
