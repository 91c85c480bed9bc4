import { Link, withReturn } from "../../browser/router";
import { useStore } from "../../lib";
import { serverInfo } from "../../state";

/** What a guest gains by registering. */
export function KeepYourGames() {
  const { registrationOpen } = useStore(serverInfo);
  return (
    <section class="panel">
      <h2>You are playing as a guest</h2>
      <p class="muted">
        {registrationOpen
          ? "Registering keeps your games, on any device, and gives you a place on the leaderboards."
          : "Your games stay with this browser. Accounts here are by invitation."}
      </p>
      {registrationOpen && (
        <div>
          <Link class="button primary" to={withReturn("/register")}>
            Create an account
          </Link>
        </div>
      )}
    </section>
  );
}
