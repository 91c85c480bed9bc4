import { useState } from "preact/hooks";
import { api } from "../../net";
import { setSession } from "../../state";
import { Field, Form } from "../../ui";
import { BringGuest } from "./BringGuest";

/** Keeps a phone's keyboard from capitalising or correcting a name. */
const AS_TYPED = { autocapitalize: "none", autoCorrect: "off", spellcheck: false } as const;

export function RegisterForm() {
  return (
    <Form action="Create account" submit={(values) => api.register(values).then(setSession)}>
      <Field label="Username" name="username" autocomplete="username" {...AS_TYPED} />
      <Field label="Email" name="email" type="email" autocomplete="email" />
      <NewPasswordFields />
    </Form>
  );
}

export function NewPasswordFields({ label = "Password" }: { label?: string }) {
  return (
    <>
      <Field
        label={label}
        hint="At least 8 characters"
        name="password"
        type="password"
        autocomplete="new-password"
      />
      <Field
        label={`Confirm ${label.toLowerCase()}`}
        name="passwordConfirmation"
        type="password"
        autocomplete="new-password"
      />
    </>
  );
}

export function SignInForm() {
  const [bring, setBring] = useState(true);
  return (
    <Form action="Sign in" submit={(values) => api.signIn(values, bring).then(setSession)}>
      <Field label="Username or email" name="login" autocomplete="username" {...AS_TYPED} />
      <Field label="Password" name="password" type="password" autocomplete="current-password" />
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
    </Form>
  );
}
