import { useState } from "preact/hooks";
import { Link } from "../../browser/router";
import { useStore } from "../../lib";
import { api, useLoaded } from "../../net";
import { DeadEnd, LoadingPage, Notice } from "../../page";
import { serverInfo } from "../../state";
import { Field, Form } from "../../ui";
import { AS_TYPED } from "./forms";
import { useLinkToken } from "./useLinkToken";

export function ForgotPage() {
  const [sent, setSent] = useState(false);
  if (!useStore(serverInfo).mail) {
    return (
      <DeadEnd
        title="Forgot your password?"
        text="This server sends no mail. Ask whoever runs it for a reset link."
      />
    );
  }
  if (sent) {
    return (
      <Notice title="Check your mail">
        <p class="muted" role="status">
          If that is an account here, a link is on its way to its address. It may land among spam.
          If you ask again, use the newest link.
        </p>
        <Link class="button" to="/signin">
          Back to signing in
        </Link>
      </Notice>
    );
  }
  return (
    <Notice title="Forgot your password?">
      <Form
        action="Mail me a link"
        submit={({ login = "" }) => api.mailReset({ login }).then(() => setSent(true))}
      >
        <Field
          label="Username or email"
          name="login"
          autocomplete="username"
          autofocus
          {...AS_TYPED}
        />
      </Form>
    </Notice>
  );
}

/** It takes a tap, since a mail scanner may open the link and run its scripts. */
export function ConfirmPage() {
  const token = useLinkToken();
  const { value: owner, refusal } = useLoaded(() => api.checkConfirmation({ token }), token);
  const [confirmed, setConfirmed] = useState<string>();
  if (refusal && !refusal.temporary)
    return <DeadEnd title="This link does not work" text={refusal.message} />;
  if (!owner) return <LoadingPage />;
  if (confirmed === token) {
    return (
      <DeadEnd
        title="Address confirmed"
        icon="check"
        text="Friends can find you by it, and you can get notices by mail."
      />
    );
  }
  return (
    <Notice title="Confirm your address">
      <Form
        action="Yes, that is me"
        submit={() => api.confirmEmail({ token }).then(() => setConfirmed(token))}
      >
        <p class="muted">
          Are you the player{" "}
          <b>
            <bdi>{owner.username}</bdi>
          </b>
          ?
        </p>
      </Form>
    </Notice>
  );
}

export function UnsubscribePage({ token }: { token: string }) {
  const [done, setDone] = useState(false);
  if (done) {
    return (
      <DeadEnd
        title="No more notices by mail"
        icon="check"
        text="You can switch them on again in Settings, under Notifications."
      />
    );
  }
  return (
    <Notice title="Stop notices by mail?">
      <Form
        action="Unsubscribe"
        submit={() => api.unsubscribeMail(token).then(() => setDone(true))}
      >
        <p class="muted">They will still wait for you behind the bell.</p>
      </Form>
    </Notice>
  );
}
