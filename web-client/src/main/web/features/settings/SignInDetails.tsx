import { useState } from "preact/hooks";
import type { Account } from "protocol";
import { api } from "../../net";
import { Button, Dialog, Field, Form, toast } from "../../ui";
import { NewPasswordFields } from "../accounts/forms";
import { CurrentPassword, Setting } from "./Setting";

export function Email({ account, onChange }: { account: Account; onChange(): void }) {
  const [open, setOpen] = useState(false);

  async function save(values: Record<string, string>) {
    await api.changeEmail(values);
    setOpen(false);
    onChange();
    toast("Your email address has been changed.");
  }

  return (
    <Setting name="Email" note={<bdi>{account.email}</bdi>}>
      <Button small aria-label="Change email" onClick={() => setOpen(true)}>
        Change
      </Button>
      {open && (
        <Dialog title="Change your email" onClose={() => setOpen(false)}>
          <Form action="Save email" submit={save}>
            <Field label="New email" name="email" type="email" autocomplete="email" autofocus />
            <CurrentPassword account={account} />
          </Form>
        </Dialog>
      )}
    </Setting>
  );
}

export function Password({ account }: { account: Account }) {
  const [open, setOpen] = useState(false);

  async function save(values: Record<string, string>) {
    await api.changePassword(values);
    setOpen(false);
    toast("Password changed. Your other devices are signed out.");
  }

  return (
    <Setting name="Password" note="A new one signs out your other devices">
      <Button small aria-label="Change password" onClick={() => setOpen(true)}>
        Change
      </Button>
      {open && (
        <Dialog title="Change your password" onClose={() => setOpen(false)}>
          <Form action="Save password" submit={save}>
            <CurrentPassword account={account} />
            <NewPasswordFields label="New password" />
          </Form>
        </Dialog>
      )}
    </Setting>
  );
}
