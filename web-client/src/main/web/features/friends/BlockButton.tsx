import type { User } from "protocol";
import { ConfirmBlock, UnblockButton } from "../../page";
import { distinctName, useContacts } from "../../state";
import { DialogButton } from "../../ui";

/** Blocks someone met at a table, or lets them back. */
export function BlockButton({ user }: { user: User }) {
  if (useContacts("blocked").some(({ id }) => id === user.id)) return <UnblockButton user={user} />;
  const confirm = (close: () => void) => <ConfirmBlock user={user} onClose={close} />;
  return (
    <DialogButton small icon="block" aria-label={`Block ${distinctName(user)}`} dialog={confirm}>
      Block
    </DialogButton>
  );
}
