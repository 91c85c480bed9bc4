import { useState } from "preact/hooks";
import type { RoomSummary } from "protocol";
import { navigate } from "../../browser/router";
import { useDelayedFlag, useStore } from "../../lib";
import { DeadEnd, LeaveMatch, LoadingPage, Notice } from "../../page";
import {
  acceptUnlessPlaying,
  answerInvite,
  contacts,
  distinctName,
  gameName,
  invites,
  useGame,
  whenInvitedFor,
} from "../../state";
import { Button } from "../../ui";
import { SignInForm } from "../accounts/forms";

/** Open invites follow the contacts at once. */
const SETTLING_MILLIS = 300;

/** Only an account can be invited, so whoever comes without one has yet to sign in. */
export function SignInForInvite() {
  return (
    <Notice title="Sign in to see your invite">
      <SignInForm />
    </Notice>
  );
}

/** Where an invite's notice leads. Opening it answers nothing. */
export function InvitePage({ id }: { id: string }) {
  const invite = useStore(invites).find((open) => open.received && open.id === id);
  const settled = useDelayedFlag(!!useStore(contacts) && !invite, SETTLING_MILLIS);
  const game = useGame(invite?.game);
  const [match, askToLeave] = useState<RoomSummary>();
  if (!invite) {
    if (!settled) return <LoadingPage />;
    return (
      <DeadEnd
        title="This invite is over"
        text="It was answered, taken back or has expired. If you said yes, the table is on your home page."
      />
    );
  }
  const when = whenInvitedFor(invite);
  return (
    <Notice
      title={`${distinctName(invite.friend)} invites you to ${gameName(invite.game)}`}
      art={game && <game.Art />}
    >
      {when && <p class="aside">{when}</p>}
      <div class="actions">
        <Button
          onClick={() => answerInvite(invite, false).then(() => navigate("/", { replace: true }))}
        >
          {invite.startsAt ? "I can't come" : "Decline"}
        </Button>
        <Button kind="primary" onClick={() => acceptUnlessPlaying(invite, askToLeave)}>
          {invite.startsAt ? "I'll come" : "Accept"}
        </Button>
      </div>
      {match && (
        <LeaveMatch
          match={match}
          onLeave={() => answerInvite(invite, true)}
          onClose={() => askToLeave(undefined)}
        />
      )}
    </Notice>
  );
}
