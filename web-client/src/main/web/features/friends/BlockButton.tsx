import { useState } from "preact/hooks";
import type { User } from "protocol";
import { ConfirmBlock, UnblockButton } from "../../page/FriendRequests";
import { distinctName, useContacts } from "../../state/contacts";
import { Button } from "../../ui/Button";

/** Blocks someone met at a table, or lets them back. */
export function BlockButton({ user }: { user: User }) {
  const [asking, setAsking] = useState(false);
  if (useContacts("blocked").some(({ id }) => id === user.id)) return <UnblockButton user={user} />;
  return (
    <>
      <Button
        small
        icon="block"
        aria-label={`Block ${distinctName(user)}`}
        onClick={() => setAsking(true)}
      >
        Block
      </Button>
      {asking && <ConfirmBlock user={user} onClose={() => setAsking(false)} />}
    </>
  );
}
