import { useState } from "preact/hooks";
import { navigate } from "../../browser/router";
import { api, useLoaded } from "../../net";
import { DeadEnd, LoadingPage, Notice } from "../../page";
import { takeSignIn } from "../../state";
import { Field, Form, toast } from "../../ui";
import { BringGuest, NewPasswordFields } from "./forms";
import { useLinkToken } from "./useLinkToken";

/** Where a one-time link leads, from the host or in a mail. */
export function ResetPage() {
  const token = useLinkToken();
  return <Reset key={token} token={token} />;
}

function Reset({ token }: { token: string }) {
  const { value: owner, refusal } = useLoaded(() => api.checkReset({ token }));

  const [bring, setBring] = useState(true);

  async function save(values: Record<string, string>) {
    const { password, passwordConfirmation } = values;
    await takeSignIn(api.resetPassword({ token, password, passwordConfirmation }, bring), bring);
    navigate("/", { replace: true });
    toast("Your password is set.");
  }

  if (refusal && !refusal.temporary) {
    return <DeadEnd title="This link does not work" text={refusal.message} />;
  }
  if (!owner) return <LoadingPage />;
  return (
    <Notice title="Choose a password">
      <p class="muted">This signs you in here, and out on any other device.</p>
      <Form action="Save password" submit={save}>
        <Field
          label="Username"
          name="username"
          autocomplete="username"
          value={owner.username}
          readOnly
        />
        <NewPasswordFields />
        <BringGuest on={bring} onChange={setBring} />
      </Form>
    </Notice>
  );
}
