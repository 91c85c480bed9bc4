import { useState } from "preact/hooks";
import type { Person, ResetLink } from "protocol";
import { navigate } from "../../browser/router";
import { isolated, when } from "../../lib";
import { Dialog, DialogButton, Field, Form, toast } from "../../ui";
import { AS_TYPED } from "../accounts/forms";
import { adminApi } from "./adminApi";
import { LinkToCopy } from "./parts";

interface Props {
  person: Person;
  onDone(): void;
}

export function RenameButton({ person: { user, username }, onDone }: Props) {
  const dialog = (close: () => void) => (
    <Dialog title={`Rename ${isolated(user.name)}`} onClose={close}>
      <Form
        action="Rename"
        submit={(values) => adminApi.rename(user.id, values).then(onDone).then(close)}
      >
        <Field
          label="Name"
          name="name"
          hint="They are told. They can change it again, unless they are muted."
          defaultValue={user.name}
          dir="auto"
          autocomplete="off"
        />
        {username && (
          <Field
            label="Username"
            name="username"
            hint="Their profile shows it. They sign in with it, or with their email address."
            defaultValue={username}
            dir="auto"
            autocomplete="off"
            {...AS_TYPED}
          />
        )}
      </Form>
    </Dialog>
  );
  return (
    <DialogButton small icon="edit" dialog={dialog}>
      Rename
    </DialogButton>
  );
}

function OwnPassword() {
  return (
    <Field
      label="Your own password"
      name="currentPassword"
      type="password"
      autocomplete="current-password"
    />
  );
}

export function ResetLinkButton(props: Props) {
  return (
    <DialogButton
      small
      icon="link"
      dialog={(close) => <ResetLinkDialog {...props} onClose={close} />}
    >
      Reset link
    </DialogButton>
  );
}

function ResetLinkDialog({ person: { user }, onDone, onClose }: Props & { onClose(): void }) {
  const [link, setLink] = useState<ResetLink>();
  return (
    <Dialog title={`Reset link for ${isolated(user.name)}`} onClose={onClose}>
      {link ? (
        <>
          <p>
            Send it to them alone. It sets their password once, until {when.format(link.expiresAt)}.
          </p>
          <LinkToCopy label="Reset link" url={link.url} />
        </>
      ) : (
        <Form
          action="Make the link"
          submit={(values) => adminApi.resetLink(user.id, values).then(setLink).then(onDone)}
        >
          <p class="muted">
            Whoever has the link can take the account, so make sure who is asking.
          </p>
          <OwnPassword />
        </Form>
      )}
    </Dialog>
  );
}

export function DeletePersonButton({ person: { user } }: { person: Person }) {
  async function erase(values: Record<string, string>) {
    await adminApi.deletePerson(user.id, values);
    toast(`${isolated(user.name)} has been deleted.`);
    navigate("/admin/people", { replace: true });
  }
  const dialog = (close: () => void) => (
    <Dialog title={`Delete ${isolated(user.name)}?`} onClose={close}>
      <Form action="Delete for good" kind="danger" submit={erase}>
        <p class="muted">
          Their account, history, friendships and packs go, and cannot be brought back. Unlike a
          ban, it leaves them free to register again.
        </p>
        <OwnPassword />
      </Form>
    </Dialog>
  );
  return (
    <DialogButton small icon="trash" dialog={dialog}>
      Delete
    </DialogButton>
  );
}
