import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Notice } from "../app/Notice";
import { Link, navigate, returnPath, withReturn } from "../app/router";
import { useStore } from "../lib/store";
import { GuestForm, RegisterForm, SignInForm } from "./forms";
import { session } from "./session";

/** Moves on, to where the person came from, once they have an account's sign-in. */
function useLeaveWhenRegistered(): void {
  const registered = useStore(session)?.guest === false;
  useLayoutEffect(() => {
    if (registered) navigate(returnPath(), { replace: true });
  }, [registered]);
}

export function SignInPage() {
  useLeaveWhenRegistered();
  return (
    <Notice title="Welcome back">
      <SignInForm />
      <p class="aside">
        New here? <Link to={withReturn("/register")}>Join now</Link>
      </p>
    </Notice>
  );
}

export function RegisterPage() {
  useLeaveWhenRegistered();
  const guest = useStore(session)?.guest;
  return (
    <Notice title="Create your account">
      {guest && <p class="muted">Your seats and games come with you.</p>}
      <RegisterForm />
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
  return (
    <Notice {...notice}>
      {children}
      <GuestForm action={action} />
      <SignInOffer />
    </Notice>
  );
}
