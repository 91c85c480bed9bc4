import type { ComponentChildren } from "preact";
import type { Account } from "protocol";
import { Field } from "../../ui";

interface SettingProps {
  name: string;
  note: ComponentChildren;
  /** The button that changes it, and any dialog that this has opened. */
  children?: ComponentChildren;
}

export function Setting({ name, note, children }: SettingProps) {
  return (
    <div class="setting row">
      <p class="captioned grow">
        {name}
        <small>{note}</small>
      </p>
      {children}
    </div>
  );
}

/** Asks for the password, and tells a password manager whose it is. */
export function CurrentPassword({ account }: { account: Account }) {
  return (
    <>
      <input hidden readOnly autocomplete="username" value={account.username} />
      <Field
        label="Current password"
        name="currentPassword"
        type="password"
        autocomplete="current-password"
      />
    </>
  );
}
