import type { AnchorHTMLAttributes } from "preact";
import { Store } from "../lib/store";

export const path = new Store(location.pathname);

/** The address from its `?` on, or nothing. */
export const query = new Store(location.search);

function readAddress(): void {
  query.set(location.search);
  path.set(location.pathname);
}

let navigated = false;

addEventListener("popstate", () => {
  navigated = true;
  readAddress();
});

/** Whether the page on show was reached from another, rather than loaded by the browser. */
export function hasNavigated(): boolean {
  return navigated;
}

/** Goes back a page, or home from the page that Parlor was opened at. */
export function goBack(): void {
  if (history.state?.followsAnother) history.back();
  else navigate("/", { replace: true });
}

export function navigate(to: string, { replace = false } = {}): void {
  if (replace || to === location.pathname) history.replaceState(history.state, "", to);
  else history.pushState({ followsAnother: true }, "", to);
  navigated = true;
  readAddress();
  scrollTo(0, 0);
}

/** Keeps a page's state in its address, without a step for the Back button. Blanks are left out. */
export function setQuery(values: Record<string, string | number | undefined>): void {
  const given = Object.entries(values).filter(([, value]) => value !== undefined && value !== "");
  const search = new URLSearchParams(given.map(([name, value]) => [name, String(value)]));
  history.replaceState(history.state, "", given.length > 0 ? `?${search}` : location.pathname);
  readAddress();
}

/** Where to go after signing in: a plain path on this server, whatever the address asks for. */
export function returnPath(): string {
  const next = new URLSearchParams(location.search).get("next") ?? "";
  return /^(\/[\w-]+)+(\?[\w=&-]*)?$/.test(next) ? next : "/";
}

/** The address of an account page that leads back to where the person is now. */
export function withReturn(page: "/signin" | "/register"): string {
  const here = path.value + query.value;
  const next = ["/signin", "/register", "/reset"].includes(path.value) ? returnPath() : here;
  return next === "/" ? page : `${page}?next=${encodeURIComponent(next)}`;
}

export function Link({ to, ...anchor }: { to: string } & AnchorHTMLAttributes<HTMLAnchorElement>) {
  const follow = (event: MouseEvent) => {
    if (event.metaKey || event.ctrlKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    navigate(to);
  };
  return <a {...anchor} href={to} onClick={follow} />;
}
