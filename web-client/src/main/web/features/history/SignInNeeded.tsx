import { Link, withReturn } from "../../browser/router";
import { HomeLink, Notice } from "../../page/Notice";
import { Icon } from "../../ui";

export function SignInNeeded() {
  return (
    <Notice title="Sign in to see your games" art={<Icon name="scores" />}>
      <p class="muted">
        Only those who played a game can open it. A guest's games are in the browser they played in.
      </p>
      <Link class="button primary" to={withReturn("/signin")}>
        Sign in
      </Link>
      <HomeLink />
    </Notice>
  );
}
