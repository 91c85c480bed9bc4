import type { ComponentChildren } from "preact";
import { Link } from "../browser/router";
import { useDelayedFlag } from "../lib";
import type { Reloadable } from "../net";
import { Icon, type IconName, Pending, Spinner } from "../ui";
import { Page } from "./Page";

interface NoticeProps {
  title: string;
  art?: ComponentChildren;
  hideConnectionBanner?: boolean;
  children: ComponentChildren;
}

/** A page with one thing to say or ask. */
export function Notice({ title, art, hideConnectionBanner, children }: NoticeProps) {
  return (
    <Page title={title} layout="centred" hideConnectionBanner={hideConnectionBanner}>
      <section class="notice paper panel">
        {art && <div class="notice-art baize">{art}</div>}
        <h1>{title}</h1>
        {children}
      </section>
    </Page>
  );
}

export function HomeLink() {
  return (
    <Link class="button" to="/">
      Back to the games
    </Link>
  );
}

/** A page from which the only way is home. */
export function DeadEnd({ title, icon, text }: { title: string; icon?: IconName; text: string }) {
  return (
    <Notice title={title} art={icon && <Icon name={icon} />}>
      <p class="muted">{text}</p>
      <HomeLink />
    </Notice>
  );
}

export function NotFoundPage() {
  return <DeadEnd title="Page not found" icon="lost" text="There is nothing at this address." />;
}

export function LoadingPage() {
  const slow = useDelayedFlag(true, 4_000);
  return (
    <Page layout="centred">
      <p class="loading row muted" role="status">
        <Spinner /> {slow ? "Still trying to reach the server…" : "Loading…"}
      </p>
    </Page>
  );
}

/** Stands in for a page that is still loading, or says why it did not load. */
export function PendingPage({ title, ...loaded }: Reloadable<unknown> & { title: string }) {
  if (!loaded.refusal) return <LoadingPage />;
  return (
    <Page title={title} layout="column">
      <h1>{title}</h1>
      <Pending {...loaded} />
    </Page>
  );
}
