import { Link, withReturn } from "../../browser/router";
import { useStore } from "../../lib";
import { serverInfo } from "../../state";

/** For a page that a guest or a visitor cannot use. */
export function WaysToAnAccount() {
  return (
    <>
      {useStore(serverInfo).registrationOpen ? (
        <>
          <p class="muted">It takes a moment, and a guest keeps their tables and games.</p>
          <Link class="button primary" to={withReturn("/register")}>
            Create an account
          </Link>
        </>
      ) : (
        <p class="muted">Ask whoever runs this server for one.</p>
      )}
      <Link class="button" to={withReturn("/signin")}>
        I have one already
      </Link>
    </>
  );
}
