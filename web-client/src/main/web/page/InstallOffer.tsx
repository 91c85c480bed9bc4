import { onIphone } from "../browser/push";
import { Store, useMediaQuery, useStore } from "../lib";
import { Button } from "../ui";

export const INSTALLED = "(display-mode: standalone)";

/** Chromium's install prompt, which can be shown only once. */
const installPrompt = new Store<(Event & { prompt?(): void }) | undefined>(undefined);

addEventListener("beforeinstallprompt", (event) => {
  // Otherwise the browser's own banner could rise over a hand of cards.
  event.preventDefault();
  installPrompt.set(event);
});

/** A way onto the home screen, where the browser has one. */
export function InstallOffer() {
  const offered = useStore(installPrompt);
  if (useMediaQuery(INSTALLED)) return null;
  if (offered) {
    const install = () => {
      offered.prompt?.();
      installPrompt.set(undefined);
    };
    return (
      <Button icon="download" onClick={install}>
        Install Parlor
      </Button>
    );
  }

  if (!onIphone) return null;
  return (
    <p class="captioned">
      Install Parlor
      <small>In Safari, tap Share, then Add to Home Screen.</small>
    </p>
  );
}
