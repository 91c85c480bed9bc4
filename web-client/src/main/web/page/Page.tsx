import "./page.css";
import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { goBack, hasNavigated, Link, path } from "../browser/router";
import { useMediaQuery, useStore } from "../lib";
import { CLIENT_VERSION, isOnTv, watchedTable } from "../net";
import { session, useServerName } from "../state";
import { IconButton } from "../ui";
import { AccountMenu } from "./AccountMenu";
import { AnnouncementBanner } from "./AnnouncementBanner";
import { Bell, useWaitingCount } from "./Bell";
import { ConnectionBanner } from "./ConnectionBanner";
import { INSTALLED } from "./InstallOffer";
import { InviteBanners } from "./InviteBanners";
import { showPreferences } from "./PreferencesDialog";
import { SignedOutNotice } from "./SignedOutNotice";
import { SiteLinks } from "./SiteLinks";

interface PageProps {
  title?: string;
  /** Buttons for the header, in place of the site's links. */
  tools?: ComponentChildren;
  /** Why play is paused although the connection is up. */
  pauseReason?: string;
  /** Whether the page is itself about the lost connection, and so needs no banner for it. */
  hideConnectionBanner?: boolean;
  layout: string;
  children: ComponentChildren;
}

/** What every page has: a title, the header, and a banner for a lost connection. */
export function Page(props: PageProps) {
  const { title, tools, pauseReason, hideConnectionBanner, layout, children } = props;
  const main = useRef<HTMLElement>(null);
  const here = useStore(path);
  // Anyone in the room can see and reach a TV, whoever's browser it is.
  const onTv = isOnTv();
  const signedIn = !!useStore(session) && !onTv;
  // The socket that watches a table is sent no notices or invites.
  const watching = !!watchedTable();
  const waiting = useWaitingCount();
  const site = useServerName();
  // On the home screen there is no browser around the page, and so no Back button.
  const needsBack = useMediaQuery(INSTALLED) && here !== "/";
  useEffect(() => {
    document.title = `${waiting > 0 ? `(${waiting}) ` : ""}${title ? `${title} · ` : ""}${site}`;
  }, [title, waiting, site]);
  useEffect(() => {
    // The link that led here is gone, and has left the focus nowhere.
    if (hasNavigated() && document.activeElement === document.body) focusTopOf(main.current);
  }, [here]);
  return (
    <>
      <header class="header row">
        <button type="button" class="skip-link" onClick={() => focusTopOf(main.current)}>
          Skip to the content
        </button>
        {needsBack && <IconButton icon="back" label="Back" onClick={goBack} />}
        <Link class="logo row" to="/" aria-label={`${site} home`}>
          <img src={`/favicon.svg?v=${CLIENT_VERSION}`} alt="" width={28} height={28} />
          <bdi class="clipped">{site}</bdi>
        </Link>
        {tools ?? <SiteLinks />}
        {signedIn ? (
          !watching && <Bell />
        ) : (
          <IconButton icon="preferences" label="Preferences" onClick={showPreferences} />
        )}
        {!onTv && <AccountMenu />}
      </header>
      <AnnouncementBanner />
      <SignedOutNotice />
      {!watching && <InviteBanners />}
      {!hideConnectionBanner && <ConnectionBanner pauseReason={pauseReason} />}
      <main ref={main} class={layout}>
        {children}
      </main>
    </>
  );
}

/** A screen reader then reads the heading, and Tab goes on from there. */
function focusTopOf(main: HTMLElement | null): void {
  const top = main?.querySelector("h1") ?? main;
  top?.setAttribute("tabindex", "-1");
  top?.focus({ preventScroll: true });
}
