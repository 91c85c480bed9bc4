import type { AnchorHTMLAttributes } from "preact";
import { Store } from "../lib";
import { saveScroll, watchScroll } from "./historyState";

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

watchScroll();

/** Whether the page on show was reached from another, rather than loaded by the browser. */
export function hasNavigated(): boolean {
  return navigated;
}

/** Goes back a page, or home from the page that Parlor was opened at. */
export function goBack(): void {
  if (history.state?.cameFrom) history.back();
  else navigate("/", { replace: true });
}

/** Goes to a list, by a step back if that is where this page was opened, which keeps its scroll. */
export function returnTo(list: string, options?: { replace: boolean }): void {
  if (history.state?.cameFrom === list) history.back();
  else navigate(list, options);
}

/** Drops the saved state if the address changes, since it was for another list or filter. */
function replaceAddress(to: string): void {
  const saved = to === location.pathname + location.search ? history.state?.saved : undefined;
  history.replaceState({ ...history.state, saved }, "", to);
}

export function navigate(to: string, { replace = false } = {}): void {
  saveScroll();
  if (replace || to === location.pathname) replaceAddress(to);
  else history.pushState({ cameFrom: location.pathname }, "", to);
  navigated = true;
  readAddress();
  scrollTo(0, 0);
}

/** Keeps a page's state in its address, without a step for the Back button. Blanks are left out. */
export function setQuery(values: Record<string, string | number | undefined>): void {
  const given = Object.entries(values).filter(([, value]) => value !== undefined && value !== "");
  const search = new URLSearchParams(given.map(([name, value]) => [name, String(value)]));
  replaceAddress(location.pathname + (given.length > 0 ? `?${search}` : ""));
  readAddress();
}

/** Where to go after signing in: a plain path on this server, whatever the address asks for. */
export function returnPath(): string {
  const next = new URLSearchParams(location.search).get("next") ?? "";
  return /^(\/[\w-]+)+(\?[\w=&-]*)?$/.test(next) ? next : "/";
}

/** The address of an account page that leads back to where the person is now. */
export function withReturn(page: "/signin" | "/register" | "/code"): string {
  const here = path.value + query.value;
  const next = ["/signin", "/register", "/reset", "/forgot", "/code"].includes(path.value)
    ? returnPath()
    : here;
  return next === "/" ? page : `${page}?next=${encodeURIComponent(next)}`;
}

interface LinkProps extends AnchorHTMLAttributes<HTMLAnchorElement> {
  to: string;
  /** Whether it leads back to a list, as `returnTo` does. */
  back?: boolean;
}

export function Link({ to, back, ...anchor }: LinkProps) {
  const follow = (event: MouseEvent) => {
    if (event.metaKey || event.ctrlKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    if (back) returnTo(to);
    else navigate(to);
  };
  return <a {...anchor} href={to} onClick={follow} />;
}
