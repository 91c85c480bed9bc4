import "./ui/tokens.css";
import "./ui/theme.css";
import "./ui/base.css";
import { render } from "preact";
import { App } from "./app/App";
import { reloadOnChange } from "./app/liveReload";
import { prefetchPages } from "./app/OtherPage";
import { unlockAudioOnTouch } from "./browser/audio";
import { emulateContainerQueries, hasContainerQueries } from "./browser/containerQueries";
import { applyPreferences } from "./browser/preferences";
import { followTappedNotifications, withWorker } from "./browser/serviceWorker";
import { applyTextSize } from "./browser/textSize";
import { watchConnectionProblems } from "./net";

import {
  watchContacts,
  watchInvites,
  watchNotices,
  watchPush,
  watchServer,
  watchSession,
  watchUpgrades,
} from "./state";
import { guardDoubleTaps } from "./ui";

// The games come last, so that their styles follow all of the shell's.

import games from "parlor/games";
import "./app/shared";

if (PARLOR_DEV) reloadOnChange();

// The notice is shown by browser-check.js, which has run by now.
if (!document.querySelector("#too-old:not([hidden])")) start();

async function start(): Promise<void> {
  // A page laid out roughly is better than none.
  if (!hasContainerQueries) await emulateContainerQueries().catch(console.error);
  applyPreferences();
  applyTextSize();
  unlockAudioOnTouch();
  guardDoubleTaps();
  watchUpgrades();
  watchContacts();
  watchInvites();
  watchNotices();
  watchServer();
  watchPush();
  followTappedNotifications();
  watchConnectionProblems();
  prefetchPages();
  watchSession();
  render(<App bundled={games} />, document.body);
  withWorker();
}
