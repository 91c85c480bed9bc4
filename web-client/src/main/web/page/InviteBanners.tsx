import "./invites.css";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { RoomSummary } from "protocol";
import { path } from "../browser/router";
import { useStore } from "../lib";
import {
  acceptUnlessPlaying,
  answerInvite,
  cancelInvite,
  gameName,
  type Invite,
  invites,
  isFresh,
  useUsername,
  whenInvitedFor,
} from "../state";
import { Avatar, Button, IconButton, Username } from "../ui";
import { LeaveMatch } from "./LeaveMatch";

const MOST_AT_ONCE = 2;

/** Open invites, in a place of their own on every page. The rest wait in the notification list. */
export function InviteBanners() {
  const here = useStore(path);
  const open = useStore(invites);
  useRedrawAt(Math.min(...open.filter(isFresh).map(({ freshUntil }) => freshUntil)));
  // At a table our own invites are shown in the lobby, and there is room for one of the others.
  const atTable = here.startsWith("/r/");
  const shown = open
    .filter((invite) =>
      invite.received ? !atTable || isFresh(invite) : !atTable && isFresh(invite),
    )
    .filter(({ id }) => here !== `/invites/${id}`)
    .sort((one, other) => Number(other.received) - Number(one.received))
    .slice(0, atTable ? 1 : MOST_AT_ONCE);
  return (
    <section class="invite-banners" aria-label="Invites" aria-live="polite">
      {shown.map((invite) => (
        <div key={invite.id} class="invite-banner paper">
          <InviteCard invite={invite} />
          {isFresh(invite) && (atTable || !invite.received) && (
            <ExpiryBar until={invite.freshUntil} />
          )}
        </div>
      ))}
    </section>
  );
}

function useRedrawAt(time: number): void {
  const [, setDrawnAt] = useState(0);
  useEffect(() => {
    if (!Number.isFinite(time)) return;
    const timer = setTimeout(() => setDrawnAt(performance.now()), time - performance.now() + 1);
    return () => clearTimeout(timer);
  }, [time]);
}

export function InviteCard({ invite }: { invite: Invite }) {
  const { friend, received } = invite;
  const game = gameName(invite.game);
  const username = useUsername(friend);
  const when = invite.startsAt ? whenInvitedFor(invite) : invite.turnHours && "daily";
  const [match, askToLeave] = useState<RoomSummary>();
  const leave = () => {
    askToLeave(undefined);
    answerInvite(invite, true);
  };
  return (
    <div class="invite-card row">
      <Avatar user={friend} />
      <span class="captioned grow">
        <span class="invite-sender">
          <bdi class="clipped">{friend.name}</bdi> <Username>{username}</Username>
        </span>
        <small class="clipped">
          {when
            ? `${received ? "" : "Invited: "}${game}, ${when}`
            : received
              ? `invites you to ${game}`
              : `Invited to ${game}`}
        </small>
      </span>
      {received && when ? (
        <>
          <Button small kind="primary" onClick={() => acceptUnlessPlaying(invite, askToLeave)}>
            Yes
          </Button>
          <Button small onClick={() => answerInvite(invite, false)}>
            No
          </Button>
        </>
      ) : received ? (
        <>
          {" "}
          <Button small kind="primary" onClick={() => acceptUnlessPlaying(invite, askToLeave)}>
            Accept
          </Button>
          <IconButton icon="close" label="Decline" onClick={() => answerInvite(invite, false)} />
        </>
      ) : (
        <Button small onClick={() => cancelInvite(invite)}>
          Cancel
        </Button>
      )}
      {match && <LeaveMatch match={match} onLeave={leave} onClose={() => askToLeave(undefined)} />}
    </div>
  );
}

/** A bar that shrinks until the invite leaves its banner for the list behind the bell. */
function ExpiryBar({ until }: { until: number }) {
  const millis = useMemo(() => Math.max(0, until - performance.now()), [until]);
  return <div class="fuse" style={{ animationDuration: `${millis}ms` }} />;
}
