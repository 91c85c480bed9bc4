import "./settings.css";
import { useState } from "preact/hooks";
import type { Account, NoticeKind, NoticeSettings } from "protocol";
import { Link } from "../../browser/router";
import { useStore } from "../../lib";
import { api, useLoaded } from "../../net";
import { Page, PendingPage } from "../../page";
import { accountStatus, deviceTimeZone, serverInfo } from "../../state";
import { Button, Switch, toastRefusal } from "../../ui";
import { Devices } from "./Devices";
import { Setting } from "./Setting";

const SWITCHES: { label: string; help?: string; kinds: NoticeKind[] }[] = [
  { label: "Invites", kinds: ["invite"] },
  { label: "Answers to my invites", kinds: ["inviteAccepted", "inviteDeclined"] },
  {
    label: "Friend requests",
    help: "And when mine are accepted",
    kinds: ["friendRequest", "friendAccepted"],
  },
  { label: "My turn", help: "And when my time has run out", kinds: ["turn", "timeUp", "unseated"] },
  { label: "Nudges", kinds: ["nudge"] },
  { label: "My game is starting", kinds: ["starting"] },
  { label: "My daily game is over", kinds: ["finished"] },
  {
    label: "Changes at my tables",
    help: "Another game or host, or who has a seat",
    kinds: ["gameChanged", "hosting", "removed", "seatAsked", "tableClosed"],
  },
  {
    label: "Planned games",
    help: "15 minutes before, or when one is moved",
    kinds: ["reminder", "rescheduled", "clubNight", "clubNightOff"],
  },
  {
    label: "From administrators",
    help: "How my reports ended, and what they do to my name or packs",
    kinds: ["reportUpheld", "reportDismissed", "muted", "renamed", "packShared", "packRemoved"],
  },
];

const FOR_ADMINS: typeof SWITCHES = [{ label: "New reports", kinds: ["reported"] }];

const USUAL_QUIET = { quietFrom: "22:00", quietUntil: "08:00" };

interface Editing {
  settings: NoticeSettings;
  change(part: Partial<NoticeSettings>): void;
}

export function NotificationsPage() {
  const loaded = useLoaded(() => Promise.all([api.noticeSettings(), api.account()]));
  if (!loaded.value) return <PendingPage title="Notifications" {...loaded} />;
  return <Notifications stored={loaded.value[0]} account={loaded.value[1]} />;
}

function Notifications({ stored, account }: { stored: NoticeSettings; account: Account }) {
  const editing = useSettings(stored);
  const { admin } = useStore(accountStatus);
  const { settings, change } = editing;
  const toggle = (kinds: NoticeKind[], on: boolean) =>
    change({
      muted: [...settings.muted.filter((kind) => !kinds.includes(kind)), ...(on ? [] : kinds)],
    });
  return (
    <Page title="Notifications" layout="column">
      <h1>Notifications</h1>
      <div class="two-columns">
        <div>
          <Devices />
          <QuietHours {...editing} />
          {useStore(serverInfo).mail && !account.guest && <ByMail {...editing} account={account} />}
        </div>
        <section class="panel">
          <div>
            <h2>Tell me about</h2>
            <small class="muted">What you switch off still waits behind the bell.</small>
          </div>
          {[...SWITCHES, ...(admin ? FOR_ADMINS : [])].map(({ kinds, ...words }) => (
            <Switch
              key={words.label}
              {...words}
              on={!kinds.every((kind) => settings.muted.includes(kind))}
              onChange={(on) => toggle(kinds, on)}
            />
          ))}
        </section>
      </div>
    </Page>
  );
}

/** Shows each change at once, saves them in order, and goes back to what is stored if one fails. */
function useSettings(stored: NoticeSettings): Editing {
  const [settings, setSettings] = useState(stored);
  const [saving] = useState({ last: Promise.resolve(), stored });
  const change = (part: Partial<NoticeSettings>) => {
    const wanted = { ...settings, ...part };
    setSettings(wanted);
    saving.last = saving.last.then(async () => {
      try {
        saving.stored = await api.saveNoticeSettings(wanted);
      } catch (caught) {
        toastRefusal(caught);
        setSettings(saving.stored);
      }
    });
  };
  return { settings, change };
}

function QuietHours({ settings, change }: Editing) {
  const { quietFrom, quietUntil, timeZone } = settings;
  const here = deviceTimeZone();
  const time = (label: string, name: "quietFrom" | "quietUntil") => (
    <label class="field">
      {label}
      <input
        class="input"
        type="time"
        value={settings[name]}
        onChange={({ currentTarget: { value } }) => value && change({ [name]: value })}
      />
    </label>
  );
  return (
    <section class="panel">
      <Switch
        label="Quiet hours"
        help="What still matters is sent when they end"
        on={!!quietFrom}
        onChange={(on) =>
          change(
            on
              ? { ...USUAL_QUIET, timeZone: here }
              : { quietFrom: undefined, quietUntil: undefined },
          )
        }
      />
      {quietFrom && quietUntil && (
        <>
          <div class="quiet-hours">
            {time("From", "quietFrom")}
            {time("Until", "quietUntil")}
          </div>
          <Setting name="Time zone" note={timeZone.replaceAll("_", " ")}>
            {timeZone !== here && (
              <Button small onClick={() => change({ timeZone: here })}>
                Use this device's
              </Button>
            )}
          </Setting>
        </>
      )}
    </section>
  );
}

function ByMail({ settings, change, account }: Editing & { account: Account }) {
  return (
    <section class="panel">
      {account.emailConfirmed ? (
        <Switch
          label="By mail too"
          help={`What is unread after a few minutes goes to ${account.email}`}
          on={settings.byMail}
          onChange={(byMail) =>
            change({ byMail, ...(!settings.quietFrom && { timeZone: deviceTimeZone() }) })
          }
        />
      ) : (
        <p class="captioned">
          By mail too
          <small>
            First confirm your address, in <Link to="/settings">Settings</Link>.
          </small>
        </p>
      )}
    </section>
  );
}
