import type { ComponentType } from "preact";
import { useEffect } from "preact/hooks";
import { Store, useStore } from "../lib";
import { Refusal, servedVersion } from "../net";
import { LoadingPage } from "../page";
import { session } from "../state";
import { UnreachablePage } from "./UnreachablePage";

const RETRY_MILLIS = 2_000;

/** A script of pages, which is fetched when it is first wanted. */
function lazily(load: () => Promise<{ Pages: ComponentType<{ address: string }> }>) {
  const fetched = new Store<Awaited<ReturnType<typeof load>> | "failed" | undefined>(undefined);
  const fetch = () => {
    load().then(
      (pages) => fetched.set(pages),
      () => fetched.set("failed"),
    );
  };
  return { fetched, fetch };
}

const everyones = lazily(() => import("./pages"));
const admins = lazily(() => import("./console"));

/** Fetches the other pages as soon as one may be wanted, which keeps a first visit small. */
export function prefetchPages(): void {
  if (location.pathname !== "/") everyones.fetch();
  session.changes.subscribe(() => session.value && everyones.fetch());
  for (const touch of ["pointerdown", "keydown"]) {
    addEventListener(touch, everyones.fetch, { once: true });
  }
}

/** A page of `pages.tsx` or of the console, once that has come. */
export function OtherPage({ address }: { address: string }) {
  const script = /^\/admin(\/|$)/.test(address) ? admins : everyones;
  const pages = useStore(script.fetched);
  useEffect(script.fetch, [script]);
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
