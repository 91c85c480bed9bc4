import { useState } from "preact/hooks";
import { Link, navigate, path, withReturn } from "../browser/router";
import { useStore } from "../lib";
import { accountStatus, serverInfo, session, signOut } from "../state";
import { Avatar, Button, Dialog, Menu, MenuItem, toastRefusal } from "../ui";
import { showPreferences } from "./PreferencesDialog";
import { NAV_LINKS } from "./SiteLinks";

/** The header's corner: who is signed in and the way out, or the way in. */
export function AccountMenu() {
  const current = useStore(session);
  const { registrationOpen, houseRules, contact } = useStore(serverInfo);
  const { admin } = useStore(accountStatus);
  const onSignInPage = useStore(path) === "/signin";
  const [warning, setWarning] = useState(false);
  if (current === undefined || (!current && onSignInPage)) return null;
  if (!current) {
    return (
      <Link class="button quiet small" to={withReturn("/signin")}>
        Sign in
      </Link>
    );
  }
  const { name } = current.user;
  const leave = () => signOut().then(() => navigate("/"), toastRefusal);
  return (
    <>
      <Menu label="Account" face={<Avatar user={current.user} />}>
        <p class="menu-heading">
          <bdi>{name}</bdi>
          {current.guest && <small class="subtle">Playing as a guest</small>}
        </p>
        {NAV_LINKS.map((link) => (
          <MenuItem key={link.to} icon={link.icon} onClick={() => navigate(link.to)}>
            {link.name}
          </MenuItem>
        ))}
        <MenuItem icon="club" onClick={() => navigate("/clubs")}>
          My clubs
        </MenuItem>
        <MenuItem icon="packs" onClick={() => navigate("/packs")}>
          My packs
        </MenuItem>
        <MenuItem icon="preferences" onClick={showPreferences}>
          Preferences
        </MenuItem>
        {(houseRules || contact) && (
          <MenuItem icon="rules" onClick={() => navigate("/about")}>
            About this server
          </MenuItem>
        )}
        {admin && (
          <MenuItem icon="admin" onClick={() => navigate("/admin")}>
            Admin console
          </MenuItem>
        )}
        {current.guest && registrationOpen && (
          <MenuItem icon="addPerson" onClick={() => navigate(withReturn("/register"))}>
            Create an account
          </MenuItem>
        )}
        {current.guest && (
          <MenuItem icon="signIn" onClick={() => navigate(withReturn("/signin"))}>
            Sign in
          </MenuItem>
        )}
        <MenuItem icon="signOut" onClick={current.guest ? () => setWarning(true) : leave}>
          Sign out
        </MenuItem>
      </Menu>
      {warning && <GuestSignOut onSignOut={leave} onClose={() => setWarning(false)} />}
    </>
  );
}

/** Warns a guest that signing out is for good, and offers the ways to keep their games. */
function GuestSignOut({ onSignOut, onClose }: { onSignOut(): void; onClose(): void }) {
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
