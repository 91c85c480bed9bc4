import "./push-offer.css";
import { useState } from "preact/hooks";
import { type PushObstacle, pushObstacle } from "../browser/push";
import { permission } from "../browser/systemNotifications";
import { recall, remember, Store, useStore } from "../lib";
import { pushOn, turnPushOn } from "../state";
import { Button, Dialog, DialogButton, IconButton, toast, toastRefusal } from "../ui";
import { SignInCode } from "./SignInCode";

const OBSTACLES: Record<PushObstacle | "denied", string> = {
  insecure: "Notifications need Parlor on HTTPS. Ask whoever runs this server.",
  notInstalled: "On an iPhone or iPad, notifications come only to an app on the Home Screen.",
  unsupported: "This browser cannot take notifications. An iPhone needs iOS 16.4 or later.",
  denied: "This browser has notifications from Parlor turned off in its site settings.",
};

const declined = new Store(recall<boolean>("pushDeclined") ?? false);

function useObstacle() {
  const denied = useStore(permission) === "denied";
  return pushObstacle() ?? (denied ? "denied" : undefined);
}

/** The button that turns notifications on for this device, or else why there is none. */
export function PushButton({ why }: { why: string }) {
  const obstacle = useObstacle();
  const [busy, setBusy] = useState(false);

  async function turnOn() {
    if (busy) return;
    setBusy(true);
    await turnPushOn().then(() => pushOn.value && toast("Notifications are on."), toastRefusal);
    setBusy(false);
  }

  return (
    <div class="push-offer row grow">
      <p class="captioned grow">
        {why}
        {obstacle && <small>{OBSTACLES[obstacle]}</small>}
      </p>
      {!obstacle && (
        <Button
          small
          kind="primary"
          aria-label="Turn on notifications"
          aria-busy={busy}
          onClick={turnOn}
        >
          Turn on
        </Button>
      )}
      {obstacle === "notInstalled" && (
        <DialogButton small kind="primary" dialog={(close) => <HowToInstall onClose={close} />}>
          Show me how
        </DialogButton>
      )}
    </div>
  );
}

/** The same where it would help just now, for someone who could have it and has not said no. */
export function PushOffer({ why }: { why: string }) {
  const obstacle = useObstacle();
  const wanted = useStore(pushOn) === false;
  if (useStore(declined) || !wanted || (obstacle && obstacle !== "notInstalled")) return null;
  const decline = () => {
    remember("pushDeclined", true);
    declined.set(true);
  };
  return (
    <div class="push-prompt row">
      <PushButton why={why} />
      <IconButton icon="close" label="No notifications" onClick={decline} />
    </div>
  );
}

function HowToInstall({ onClose }: { onClose(): void }) {
  return (
    <Dialog title="Add Parlor to your Home Screen" onClose={onClose}>
      <ol class="install-steps">
        <li>Tap Share, then Add to Home Screen.</li>
        <li>Open Parlor from its new icon.</li>
        <li>If it does not know you, tap Sign in, then “Use a code”, and type the one below.</li>
        <li>Tap the bell, then Turn on.</li>
      </ol>
      <SignInCode />
    </Dialog>
  );
}
