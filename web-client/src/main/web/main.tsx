import "./ui/tokens.css";
import "./ui/theme.css";
import "./ui/base.css";
import { render } from "preact";
import { watchSession } from "./accounts/session";
import { App } from "./app/App";
import { watchContacts } from "./friends/contacts";
import { watchInvites } from "./invites/invites";
import { watchNews } from "./notices/news";
import { applyPreferences } from "./preferences/apply";

applyPreferences();
watchContacts();
watchInvites();
watchNews();
watchSession();
render(<App />, document.body);
