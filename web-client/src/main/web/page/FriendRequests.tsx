import { useState } from "preact/hooks";
import type { User } from "protocol";
import { api } from "../net";
import { distinctName } from "../state";
import { Button, Confirm, Icon, IconButton, Menu, MenuItem, toastRefusal } from "../ui";
import { ContactRow } from "./ContactRow";

export function IncomingRequest({ user, blockable = false }: { user: User; blockable?: boolean }) {
  const [blocking, setBlocking] = useState(false);
  const reject = () => api.removeFriend(user.id).catch(toastRefusal);
  return (
    <ContactRow user={user} note="Friend request">
      <Button
        small
        kind="primary"
        aria-label={`Accept ${distinctName(user)}`}
        onClick={() => api.acceptFriend(user.id).catch(toastRefusal)}
      >
        Accept
      </Button>
      {blockable ? (
        <Menu label={`Reject or block ${distinctName(user)}`} face={<Icon name="close" />}>
          <MenuItem icon="close" onClick={reject}>
            Reject
          </MenuItem>
          <MenuItem icon="block" onClick={() => setBlocking(true)}>
            Block
          </MenuItem>
        </Menu>
      ) : (
        <IconButton icon="close" label={`Reject ${distinctName(user)}`} onClick={reject} />
      )}
      {blocking && <ConfirmBlock user={user} onClose={() => setBlocking(false)} />}
    </ContactRow>
  );
}

export function OutgoingRequest({ user }: { user: User }) {
  return (
    <ContactRow user={user} note="Request sent">
      <Button
        small
        aria-label={`Cancel the request to ${distinctName(user)}`}
        onClick={() => api.removeFriend(user.id).catch(toastRefusal)}
      >
        Cancel
      </Button>
    </ContactRow>
  );
}

export function ConfirmBlock({ user, onClose }: { user: User; onClose(): void }) {
  return (
    <Confirm
      title={`Block ${distinctName(user)}?`}
      action="Block"
      onConfirm={() => api.block(user.id).catch(toastRefusal)}
      onClose={onClose}
    >
      They cannot befriend you, invite you, see you online or join your tables, and you will not see
      each other's chat. They are not told.
    </Confirm>
  );
}

export function UnblockButton({ user }: { user: User }) {
  return (
    <Button
      small
      aria-label={`Unblock ${distinctName(user)}`}
      onClick={() => api.unblock(user.id).catch(toastRefusal)}
    >
      Unblock
    </Button>
  );
}
