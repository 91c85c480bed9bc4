import "./ui/tokens.css";
import "./ui/base.css";
import { render } from "preact";
import { watchSession } from "./accounts/session";
import { App } from "./app/App";

watchSession();
render(<App />, document.body);
