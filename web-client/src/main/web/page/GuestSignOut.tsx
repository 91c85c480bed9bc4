import { navigate, withReturn } from "../browser/router";
import { useStore } from "../lib";
import { serverInfo } from "../state";
import { Button, Dialog } from "../ui";

/** Warns a guest that signing out is for good, and offers the ways to keep their games. */
export function GuestSignOut({ onSignOut, onClose }: { onSignOut(): void; onClose(): void }) {
  const { registrationOpen } = useStore(serverInfo);
  const closing = (then: () => void) => () => {
    onClose();
    then();
  };
  return (
    <Dialog title="Sign out and lose your games?" onClose={onClose}>
      <p>
        A guest cannot sign in again, so your history and your seats would be gone for good. With an
        account you keep them.
      </p>
      <div class="stack">
        {registrationOpen && (
          <Button kind="primary" onClick={closing(() => navigate(withReturn("/register")))}>
            Create an account
          </Button>
        )}
        <Button onClick={closing(() => navigate(withReturn("/signin")))}>
          Move them to my account
        </Button>
        <Button kind="danger" onClick={closing(onSignOut)}>
          Sign out anyway
        </Button>
      </div>
    </Dialog>
  );
}
