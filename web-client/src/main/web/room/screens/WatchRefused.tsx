import { Link, withReturn } from "../../browser/router";
import { Refusal } from "../../net";
import { DeadEnd, Notice } from "../../page";
import { Field, Form, Icon } from "../../ui";
import type { RoomSession } from "../session";

export function SignInToWatch() {
  return (
    <Notice title="Only for administrators" art={<Icon name="lock" />}>
      <Link class="button primary" to={withReturn("/signin")}>
        Sign in
      </Link>
    </Notice>
  );
}

/** Says why a table cannot be watched from the console, and leads back there. */
export function WatchRefused({ session, refusal }: { session: RoomSession; refusal: Refusal }) {
  if (refusal.code === "not_admin") {
    const text = "To watch this table, ask one of its players for the link.";
    return <DeadEnd title="Only for administrators" icon="lock" text={text} />;
  }
  const enter = (password?: string) =>
    session.enter({ password }).catch((caught) => {
      const next = Refusal.from(caught);
      throw next.code === "wrong_password" ? next.beside("password") : next;
    });
  const locked = ["password_required", "wrong_password"].includes(refusal.code);
  return (
    <Notice
      title={locked ? "This table has a password" : "You cannot watch this table"}
      art={<Icon name={locked ? "lock" : "leave"} />}
    >
      {locked ? (
        <Form action="Watch the table" submit={({ password }) => enter(password)}>
          <Field label="Table password" name="password" type="password" autocomplete="off" />
        </Form>
      ) : (
        <p class="muted">{refusal.message}</p>
      )}
      <Link class="button" to="/admin/tables">
        All tables
      </Link>
    </Notice>
  );
}
