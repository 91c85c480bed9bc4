import type { ComponentChildren } from "preact";
import { useEffect, useErrorBoundary } from "preact/hooks";
import { path } from "../browser/router";
import { lookForUpgrade } from "../state";
import { Button } from "../ui";

/** Offers a reload in place of a page that threw while it was drawn. */
export function ErrorBoundary({ children }: { children: ComponentChildren }) {
  const [fault, tryAgain] = useErrorBoundary((error) => reportError(error));
  useEffect(() => {
    if (!fault) return;
    document.title = "Something went wrong · Parlor";
    // A client older than its server is the likeliest cause.
    lookForUpgrade();
    return path.changes.subscribe(tryAgain);
  }, [fault]);
  if (!fault) return <>{children}</>;
  // Without the header, in which the fault may lie.
  return (
    <main class="centred">
      <section class="notice paper panel" role="alert">
        <h1>Something went wrong</h1>
        <p class="muted">Your games are safe on the server. Reloading brings you back to them.</p>
        <Button kind="primary" onClick={() => location.reload()}>
          Reload
        </Button>
        <a class="button" href="/">
          Back to the games
        </a>
      </section>
    </main>
  );
}
