import "./site-links.css";
import { Link, path } from "../browser/router";
import { useStore } from "../lib";
import { session } from "../state";
import { Icon } from "../ui";

const LEADERBOARDS = { to: "/leaderboard", name: "Leaderboards", icon: "trophy" } as const;

/** Where someone who is signed in can go, besides home. */
export const NAV_LINKS = [
  { to: "/games", name: "History", icon: "lastTrick" },
  LEADERBOARDS,
  { to: "/friends", name: "Friends", icon: "people" },
  { to: "/profile", name: "Profile", icon: "person" },
  { to: "/settings", name: "Settings", icon: "settings" },
] as const;

/** The site's navigation: in the header, and on a phone in a row of its own beneath it. */
export function SiteLinks() {
  const current = useStore(session);
  const here = useStore(path);
  if (current === undefined) return null;
  return (
    <nav class={current ? "site-links whole" : "site-links"} aria-label="Site">
      {(current ? NAV_LINKS : [LEADERBOARDS]).map(({ to, name, icon }) => (
        <Link key={to} to={to} aria-current={`${here}/`.startsWith(`${to}/`) ? "page" : undefined}>
          <Icon name={icon} />
          {name}
        </Link>
      ))}
    </nav>
  );
}
