import { useState } from "preact/hooks";
import { isolated, useStore } from "../../lib";
import { api } from "../../net";
import { serverInfo, session, setSession, takeSignIn } from "../../state";
import { Field, Form, Switch } from "../../ui";

/** Keeps a phone's keyboard from capitalising or correcting a name. */
export const AS_TYPED = { autocapitalize: "none", autoCorrect: "off", spellcheck: false } as const;

export function RegisterForm({ invitation }: { invitation?: string }) {
  return (
    <Form
      action="Create account"
      submit={(values) => api.register({ ...values, invitation }).then(setSession)}
    >
      <Field label="Username" name="username" autocomplete="username" {...AS_TYPED} />
      <Field label="Email" name="email" type="email" autocomplete="email" />
      <NewPasswordFields />
      <HouseRulesLink />
    </Form>
  );
}

export function NewPasswordFields({ label = "Password" }: { label?: string }) {
  const secret = { type: "password", autocomplete: "new-password" } as const;
  return (
    <>
      <Field label={label} hint="At least 8 characters" name="password" {...secret} />
      <Field label={`Confirm ${label.toLowerCase()}`} name="passwordConfirmation" {...secret} />
    </>
  );
}

export function SignInForm() {
  const [bring, setBring] = useState(true);
  return (
    <Form action="Sign in" submit={(values) => takeSignIn(api.signIn(values, bring), bring)}>
      <Field label="Username or email" name="login" autocomplete="username" {...AS_TYPED} />
      <Field label="Password" name="password" type="password" autocomplete="current-password" />
      <BringGuest on={bring} onChange={setBring} />
    </Form>
  );
}

export function CodeForm({ onDone }: { onDone(): void }) {
  const [bring, setBring] = useState(true);
  return (
    <Form
      action="Sign in"
      submit={({ code = "" }) => takeSignIn(api.signInByCode({ code }, bring), bring).then(onDone)}
    >
      <Field
        label="Code"
        name="code"
        autocomplete="one-time-code"
        autofocus
        {...AS_TYPED}
        autocapitalize="characters"
      />
      <BringGuest on={bring} onChange={setBring} />
    </Form>
  );
}

export function GuestForm({ action }: { action: string }) {
  return (
    <Form
      action={action}
      submit={({ nickname }) =>
        api.playAsGuest({ nickname: nickname?.trim() || undefined }).then(setSession)
      }
    >
      <Field
        label="Nickname"
        name="nickname"
        autocomplete="nickname"
        placeholder="What should we call you?"
        enterkeyhint="go"
        autofocus
      />
      <HouseRulesLink />
    </Form>
  );
}

/** In a tab of its own, so that nothing typed is lost. */
function HouseRulesLink() {
  if (!useStore(serverInfo).houseRules) return null;
  return (
    <small class="muted">
      Please keep to the{" "}
      <a href="/about" target="_blank" rel="noopener">
        house rules
      </a>
      .
    </small>
  );
}

/** Asks a guest who is signing in whether their games should come along. */
export function BringGuest(props: { on: boolean; onChange(on: boolean): void }) {
  const current = useStore(session);
  if (!current?.guest) return null;
  return (
    <Switch
      label={`Bring my games as ${isolated(current.user.name)}`}
      help={
        props.on
          ? "Your history and seats as a guest move to this account. The wins count on your profile, not on leaderboards."
          : "Your history and seats as a guest will be lost for good."
      }
      {...props}
    />
  );
}
