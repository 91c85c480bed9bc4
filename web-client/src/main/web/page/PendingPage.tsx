import type { Reloadable } from "../net/useLoaded";
import { Pending } from "../ui/EmptyState";
import { LoadingPage } from "./Notice";
import { Page } from "./Page";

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
