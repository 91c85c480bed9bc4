import "./settings.css";
import { useState } from "preact/hooks";
import type { Session } from "protocol";
import { LoadingPage } from "../../app/Notice";
import { Page } from "../../app/Page";
import { api } from "../../net/api";
import { useLoaded } from "../../net/useLoaded";
import { showPreferences } from "../../preferences/PreferencesDialog";
import { Button } from "../../ui/Button";
import { KeepYourGames } from "../KeepYourGames";
import { Appearance } from "./Appearance";
import { Setting } from "./Setting";
import { Email, Password } from "./SignInDetails";
import { YourData } from "./YourData";

export function SettingsPage({ session: { user, guest } }: { session: Session }) {
  const [changes, setChanges] = useState(0);
  const account = useLoaded(api.account, `${guest} ${changes}`).value;
  if (!account) return <LoadingPage />;
  return (
    <Page title="Settings" layout="column">
      <h1>Settings</h1>
      <div class="settings-columns">
        <Appearance key={`${user.name} ${user.avatar}`} user={user} username={account.username} />
        <div class="settings-column">
          {guest ? (
            <KeepYourGames />
          ) : (
            <section class="panel">
              <h2>Signing in</h2>
              <div class="setting">
                <p class="captioned">
                  Username
                  <small>
                    <bdi>{account.username}</bdi>
                  </small>
                </p>
              </div>
              <Email account={account} onChange={() => setChanges(changes + 1)} />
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
          </section>
          <YourData account={account} />
        </div>
      </div>
    </Page>
  );
}
