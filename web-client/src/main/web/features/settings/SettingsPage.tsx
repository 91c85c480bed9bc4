import "./settings.css";
import type { Session } from "protocol";
import { Link } from "../../browser/router";
import { useListener } from "../../lib";
import { api, useLoaded } from "../../net";
import { Page, PendingPage, SignInCode, showPreferences } from "../../page";
import { Button, Dialog, DialogButton } from "../../ui";
import { KeepYourGames } from "../accounts/AccountPages";
import { Appearance } from "./Appearance";
import { Setting } from "./Setting";
import { Email, Password } from "./SignInDetails";
import { YourData } from "./YourData";

export function SettingsPage({ session: { user, guest } }: { session: Session }) {
  const loaded = useLoaded(api.account, guest);
  // An address is confirmed in another tab, or on another device.
  useListener(window, "focus", loaded.reload);
  const account = loaded.value;
  if (!account) return <PendingPage title="Settings" {...loaded} />;
  return (
    <Page title="Settings" layout="column">
      <h1>Settings</h1>
      <div class="two-columns">
        <Appearance key={`${user.name} ${user.avatar}`} user={user} username={account.username} />
        <div>
          {guest ? (
            <KeepYourGames />
          ) : (
            <section class="panel">
              <h2>Signing in</h2>
              <Setting name="Username" note={<bdi>{account.username}</bdi>} />
              <Email account={account} onChange={loaded.reload} />
              <Password account={account} />
            </section>
          )}
          <section class="panel">
            <h2>This device</h2>
            <Setting name="Look and sound" note="Theme, deck, sounds and animation">
              <Button small onClick={showPreferences}>
                Preferences
              </Button>
            </Setting>
            <Setting name="Notifications" note="Devices, quiet hours, and what to be told of">
              <Link
                class="button small"
                to="/settings/notifications"
                aria-label="Notification settings"
              >
                Open
              </Link>
            </Setting>
            <Setting name="Another device" note="Sign in there without a password">
              <DialogButton
                small
                dialog={(close) => (
                  <Dialog title="Sign in on another device" onClose={close}>
                    <p>Open Parlor there, tap Sign in, then “Use a code”.</p>
                    <SignInCode />
                  </Dialog>
                )}
              >
                Show a code
              </DialogButton>
            </Setting>
          </section>
          <YourData account={account} />
        </div>
      </div>
    </Page>
  );
}
