import "./signed-out.css";
import type { SignOutReason } from "protocol";
import { recall, remember, Store, useStore } from "../lib";
import { endedSignIn, serverInfo, termsOf } from "../state";
import { Icon, IconButton } from "../ui";

const IF_NOT_YOU = "Sign in with the new one. If that was not you, tell whoever runs this server.";

const EXPLANATIONS: Record<SignOutReason, [cause: string, advice: string]> = {
  passwordReset: ["your password was reset", IF_NOT_YOU],
  passwordChange: ["your password was changed on another device", IF_NOT_YOU],
  ban: ["your account was banned", "Ask whoever runs this server about it."],
  liftedBan: ["your account was banned", "The ban has been lifted, so you can sign in again."],
  tokenReset: ["this bot was given a new token", "Ask whoever runs this server for it."],
};

/** When the sign-in ended whose notice was last closed. The cookie stays, for a guest's unban. */
const dismissed = new Store(recall<number>("signOutDismissed"));

/** Says why this browser was signed out, until it signs in again or the notice is closed. */
export function SignedOutNotice() {
  const ended = useStore(endedSignIn);
  const { contact } = useStore(serverInfo);
  if (useStore(dismissed) === ended?.endedAt || !ended) return null;
  const [cause, advice] = EXPLANATIONS[ended.reason];
  const dismiss = () => {
    remember("signOutDismissed", ended.endedAt);
    dismissed.set(ended.endedAt);
  };
  return (
    <section class="signed-out surface paper row" aria-label="Signed out">
      <Icon name="signOut" />
      <p class="captioned grow" role="status">
        You were signed out because {cause}.{ended.ban && <small>{termsOf(ended.ban)}</small>}
        <small>
          {ended.ban && contact ? (
            <>
              To ask about it: <bdi>{contact}</bdi>
            </>
          ) : (
            advice
          )}
        </small>
      </p>
      <IconButton icon="close" label="Dismiss" onClick={dismiss} />
    </section>
  );
}
