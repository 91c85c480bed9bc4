import "../../ui/person-heading.css";
import { useState } from "preact/hooks";
import type { User } from "protocol";
import { Link, navigate } from "../../browser/router";
import { useStore } from "../../lib";
import { api } from "../../net";
import { ConfirmBlock, FriendAvatar, LoadingPage, Notice, Page, StatusWord } from "../../page";
import { contacts, distinctName, useContacts, useUsername } from "../../state";
import { Confirm, Icon, Menu, MenuItem, toastRefusal } from "../../ui";
import { GamesTogether } from "./GamesTogether";
import { InviteButton } from "./InviteButton";

/** One friend, and the games played with them. */
export function FriendPage({ id }: { id: string }) {
  const loaded = useStore(contacts);
  const friend = useContacts("friend").find((user) => user.id === id);
  if (!loaded) return <LoadingPage />;
  if (friend) return <Profile friend={friend} />;
  return (
    <Notice title="Not one of your friends">
      <p class="muted">Only friends can see the games they have played together.</p>
      <Link class="button" to="/friends">
        Back to your friends
      </Link>
    </Notice>
  );
}

function Profile({ friend }: { friend: User }) {
  const username = useUsername(friend);
  return (
    <Page title={distinctName(friend)} layout="column friend-page">
      <div class="friend-links row">
        <Link class="button quiet small" to="/friends" back>
          <Icon name="back" /> All friends
        </Link>
        <Link class="button quiet small" to={`/players/${friend.id}`}>
          See profile
        </Link>
        <UnfriendMenu friend={friend} />
      </div>
      <div class="person-heading row">
        <FriendAvatar user={friend} />
        <div class="grow">
          <h1>
            <bdi>{friend.name}</bdi>
          </h1>
          <p class="muted">
            {username && (
              <>
                @<bdi>{username}</bdi> ·{" "}
              </>
            )}
            {friend.bot && "Bot · "}
            <StatusWord user={friend} />
          </p>
        </div>
        <InviteButton friend={friend} />
      </div>
      <GamesTogether friend={friend} />
    </Page>
  );
}

function UnfriendMenu({ friend }: { friend: User }) {
  const [asking, ask] = useState<"unfriend" | "block">();
  const unfriend = () => api.removeFriend(friend.id).then(() => navigate("/friends"), toastRefusal);
  return (
    <>
      <Menu label={`More about ${distinctName(friend)}`} face={<Icon name="more" />}>
        <MenuItem icon="removePerson" onClick={() => ask("unfriend")}>
          Unfriend
        </MenuItem>
        <MenuItem icon="block" onClick={() => ask("block")}>
          Block
        </MenuItem>
      </Menu>
      {asking === "block" && <ConfirmBlock user={friend} onClose={() => ask(undefined)} />}
      {asking === "unfriend" && (
        <Confirm
          title={`Unfriend ${distinctName(friend)}?`}
          action="Unfriend"
          onConfirm={unfriend}
          onClose={() => ask(undefined)}
        >
          You will no longer see each other online or be able to send invites.
        </Confirm>
      )}
    </>
  );
}
