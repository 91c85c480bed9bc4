import "./ui/tokens.css";
import "./ui/theme.css";
import "./ui/base.css";
import { render } from "preact";
import { watchSession } from "./accounts/session";
import { App } from "./app/App";
import { emulateContainerQueries, hasContainerQueries } from "./compat/containerQueries";
import { watchContacts } from "./friends/contacts";
import { withWorker } from "./install/worker";
import { watchInvites } from "./invites/invites";
import { watchObstacles } from "./net/obstacle";
import { watchNews } from "./notices/news";
import { applyPreferences } from "./preferences/apply";
import { readySpeaker } from "./sounds/speaker";
import { guardDoubleTaps } from "./ui/doubleTap";
import { watchUpgrades } from "./upgrade/upgrades";

// The notice is shown by browser-check.js, which has run by now.
if (!document.querySelector("#too-old:not([hidden])")) start();

async function start(): Promise<void> {
  // A page laid out roughly is better than none.
  if (!hasContainerQueries) await emulateContainerQueries().catch(console.error);
  applyPreferences();
  readySpeaker();
  guardDoubleTaps();
  watchUpgrades();
  watchContacts();
  watchInvites();
  watchNews();
  watchObstacles();
  watchSession();
  render(<App />, document.body);
  withWorker();
}
