import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Link, navigate, returnPath, withReturn } from "../../browser/router";
import { useStore } from "../../lib";
import { HomeLink, Notice } from "../../page";
import { serverInfo, session } from "../../state";
import { CodeForm, GuestForm, RegisterForm, SignInForm } from "./forms";
import { useLinkToken } from "./useLinkToken";

/** Moves on, to where the person came from, once they have an account's sign-in. */
function useLeaveWhenRegistered(): void {
  const registered = useStore(session)?.guest === false;
  useLayoutEffect(() => {
    if (registered) navigate(returnPath(), { replace: true });
  }, [registered]);
}

export function SignInPage() {
  const { mail } = useStore(serverInfo);
  useLeaveWhenRegistered();
  return (
    <Notice title="Welcome back">
      <SignInForm />
      <RegisterOffer />
      <p class="aside">
        Signed in elsewhere? <Link to={withReturn("/code")}>Use a code</Link>
      </p>
      <p class="aside">
        {mail ? (
          <Link to="/forgot">Forgot your password?</Link>
        ) : (
          "Forgot your password? Ask whoever runs this server for a reset link."
        )}
      </p>
    </Notice>
  );
}

export function CodePage() {
  const current = useStore(session);
  return (
    <Notice title="Sign in with a code">
      <p class="muted">
        Where you are signed in, even as a guest, open Settings and tap “Show a code”.
      </p>
      {current?.guest === false && (
        <p class="aside">
          You are signed in as <bdi>{current.user.name}</bdi>. Someone else's code signs you out
          here.
        </p>
      )}
      <CodeForm onDone={() => navigate(returnPath(), { replace: true })} />
    </Notice>
  );
}

export function RegisterOffer() {
  return useStore(serverInfo).registrationOpen ? (
    <p class="aside">
      New here? <Link to={withReturn("/register")}>Join now</Link>
    </p>
  ) : (
    <p class="aside">Accounts are by invitation.</p>
  );
}

export function RegisterPage() {
  useLeaveWhenRegistered();
  const guest = useStore(session)?.guest;
  const { registrationOpen, invitationOnly, contact } = useStore(serverInfo);
  const invitation = useLinkToken() || undefined;
  if (!registrationOpen && !(invitationOnly && invitation)) {
    return (
      <Notice title={invitationOnly ? "Accounts are by invitation" : "Registration is closed"}>
        <p class="muted">
          Ask whoever runs this server for {invitationOnly ? "an invitation link" : "an account"}
          {contact ? (
            <>
              : <bdi>{contact}</bdi>
            </>
          ) : (
            "."
          )}
        </p>
        <HomeLink />
        <SignInOffer />
      </Notice>
    );
  }
  return (
    <Notice title="Create your account">
      {guest && <p class="muted">Your seats and games come with you.</p>}
      <RegisterForm invitation={invitation} />
      <SignInOffer />
    </Notice>
  );
}

export function SignInOffer() {
  return (
    <p class="aside">
      Have an account? <Link to={withReturn("/signin")}>Sign in</Link>
    </p>
  );
}

interface NicknamePageProps {
  title: string;
  action: string;
  art?: ComponentChildren;
  children?: ComponentChildren;
}

/** Stands in for a page that needs to know who is asking; the page follows by itself. */
export function NicknamePage({ action, children, ...notice }: NicknamePageProps) {
  const { guestsOpen } = useStore(serverInfo);
  return (
    <Notice {...notice}>
      {children}
      {guestsOpen ? <GuestForm action={action} /> : <SignInForm />}
      {guestsOpen ? <SignInOffer /> : <RegisterOffer />}
    </Notice>
  );
}

/** What a guest gains by registering. */
export function KeepYourGames() {
  const { registrationOpen } = useStore(serverInfo);
  return (
    <section class="panel">
      <h2>You are playing as a guest</h2>
      <p class="muted">
        {registrationOpen
          ? "Registering keeps your games, on any device, and gives you a place on the leaderboards."
          : "Your games stay with this browser. Accounts here are by invitation."}
      </p>
      {registrationOpen && (
        <div>
          <Link class="button primary" to={withReturn("/register")}>
            Create an account
          </Link>
        </div>
      )}
    </section>
  );
}
