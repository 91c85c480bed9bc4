import { useEffect } from "preact/hooks";
import { Store, useStore } from "../lib";
import { Refusal, servedVersion } from "../net";
import { LoadingPage } from "../page";
import { session } from "../state";
import { UnreachablePage } from "./UnreachablePage";

const RETRY_MILLIS = 2_000;

const fetched = new Store<typeof import("./pages") | "failed" | undefined>(undefined);

function fetchPages(): void {
  import("./pages").then(
    (pages) => fetched.set(pages),
    () => fetched.set("failed"),
  );
}

/** Fetches the other pages as soon as one may be wanted, which keeps a first visit small. */
export function prefetchPages(): void {
  if (location.pathname !== "/") fetchPages();
  session.changes.subscribe(() => session.value && fetchPages());
  for (const touch of ["pointerdown", "keydown"]) {
    addEventListener(touch, fetchPages, { once: true });
  }
}

/** A page of `pages.tsx`, once that has come. */
export function OtherPage({ address }: { address: string }) {
  const pages = useStore(fetched);
  useEffect(fetchPages, []);
  if (pages === "failed") return <Reloading />;
  return pages ? <pages.Pages address={address} /> : <LoadingPage />;
}

/** A browser does not try a failed import again, and the server may have another version now. */
function Reloading() {
  useEffect(() => {
    const timer = setInterval(async () => {
      if (await servedVersion()) location.reload();
    }, RETRY_MILLIS);
    return () => clearInterval(timer);
  }, []);
  return <UnreachablePage refusal={Refusal.unreachable()} />;
}
