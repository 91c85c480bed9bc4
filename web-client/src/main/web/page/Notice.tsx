import type { ComponentChildren } from "preact";
import { Link } from "../browser/router";
import { useDelayedFlag } from "../lib/hooks";
import { Icon } from "../ui/Icon";
import { Spinner } from "../ui/Spinner";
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

export function NotFoundPage() {
  return (
    <Notice title="Page not found" art={<Icon name="lost" />}>
      <p class="muted">There is nothing at this address.</p>
      <HomeLink />
    </Notice>
  );
}

export function LoadingPage() {
  const slow = useDelayedFlag(true, 4_000);
  return (
    <Page layout="centred">
      <p class="loading muted" role="status">
        <Spinner /> {slow ? "Still trying to reach the server…" : "Loading…"}
      </p>
    </Page>
  );
}
