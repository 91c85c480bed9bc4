import type { Account } from "protocol";
import { api } from "../../net";
import { serverInfo } from "../../state";
import { Button, Dialog, DialogButton, Field, Form, toast, toastRefusal } from "../../ui";
import { NewPasswordFields } from "../accounts/forms";
import { CurrentPassword, Setting } from "./Setting";

export function Email({ account, onChange }: { account: Account; onChange(): void }) {
  async function save(values: Record<string, string>) {
    await api.changeEmail(values);
    onChange();
    toast(
      `Your email address has been changed.${serverInfo.value.mail ? " Confirm it by the link in your mail." : ""}`,
    );
  }

  const dialog = (close: () => void) => (
    <Dialog title="Change your email" onClose={close}>
      <Form action="Save email" submit={(values) => save(values).then(close)}>
        <Field label="New email" name="email" type="email" autocomplete="email" autofocus />
        <CurrentPassword account={account} />
      </Form>
    </Dialog>
  );
  return (
    <>
      <Setting name="Email" note={<bdi>{account.email}</bdi>}>
        <DialogButton small aria-label="Change email" dialog={dialog}>
          Change
        </DialogButton>
      </Setting>
      {serverInfo.value.mail && !account.emailConfirmed && (
        <Setting
          name="Not confirmed"
          note="Until it is, friends cannot find you by it, and it gets no notices"
        >
          <Button
            small
            onClick={() =>
              api
                .mailConfirmation()
                .then(() => toast("A link is on its way. It may land among spam."), toastRefusal)
            }
          >
            Send a link
          </Button>
        </Setting>
      )}
    </>
  );
}

export function Password({ account }: { account: Account }) {
  async function save(values: Record<string, string>) {
    await api.changePassword(values);
    toast("Password changed. Your other devices are signed out.");
  }

  const dialog = (close: () => void) => (
    <Dialog title="Change your password" onClose={close}>
      <Form action="Save password" submit={(values) => save(values).then(close)}>
        <CurrentPassword account={account} />
        <NewPasswordFields label="New password" />
      </Form>
    </Dialog>
  );
  return (
    <Setting name="Password" note="A new one signs out your other devices">
      <DialogButton small aria-label="Change password" dialog={dialog}>
        Change
      </DialogButton>
    </Setting>
  );
}
