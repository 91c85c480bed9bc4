import "./page.css";
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { AccountMenu } from "../accounts/AccountMenu";
import { session } from "../accounts/session";
import { useLasting } from "../lib/hooks";
import { useStore } from "../lib/store";
import { connection } from "../net/connection";
import { Bell, useWaitingCount } from "../notices/Bell";
import { Spinner } from "../ui/Spinner";
import { Link } from "./router";
import { SiteLinks } from "./SiteLinks";

const BLIP_MILLIS = 1_000;

interface PageProps {
  title?: string;
  /** Buttons for the header, in place of the site's links. */
  tools?: ComponentChildren;
  /** Why the page is at a standstill although the connection is up. */
  holdup?: string;
  layout: string;
  children: ComponentChildren;
}

/** What every page has: a title, the header, and word of a lost connection. */
export function Page({ title, tools, holdup, layout, children }: PageProps) {
  const reconnecting = useLasting(useStore(connection.status) === "connecting", BLIP_MILLIS);
  const cause = useStore(connection.restarting) ? "The server is restarting" : "Connection lost";
  const turnedAway = useStore(connection.turnedAway);
  const trouble = reconnecting ? (turnedAway ?? `${cause}. Reconnecting…`) : holdup;
  const signedIn = !!useStore(session);
  const waiting = useWaitingCount();
  useEffect(() => {
    document.title = `${waiting > 0 ? `(${waiting}) ` : ""}${title ? `${title} · ` : ""}Parlor`;
  }, [title, waiting]);
  return (
    <>
      <header class="header">
        <Link class="logo" to="/" aria-label="Parlor home">
          <img src="/favicon.svg" alt="" width={28} height={28} />
          Parlor
        </Link>
        {tools ?? <SiteLinks />}
        {signedIn && <Bell />}
        <AccountMenu />
      </header>
      <div role="status">
        {trouble && (
          <p class="trouble">
            <Spinner /> {trouble}
          </p>
        )}
      </div>
      <main class={layout}>{children}</main>
    </>
  );
}
