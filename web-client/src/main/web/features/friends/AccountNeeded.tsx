import { Link, withReturn } from "../../browser/router";
import { useStore } from "../../lib";
import { ContactRow, Notice, UnblockButton } from "../../page";
import { serverInfo, useContacts } from "../../state";
import { Icon } from "../../ui";

/** The friends pages, for a guest or a visitor. A guest can block, so they can unblock here. */
export function AccountNeeded() {
  return (
    <Notice title="Friends need an account" art={<Icon name="people" />}>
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
      <ul class="contacts">
        {useContacts("blocked").map((user) => (
          <ContactRow key={user.id} user={user} note="Blocked">
            <UnblockButton user={user} />
          </ContactRow>
        ))}
      </ul>
    </Notice>
  );
}
