import { ContactRow, Notice, UnblockButton } from "../../page";
import { useContacts } from "../../state";
import { Icon } from "../../ui";
import { WaysToAnAccount } from "../accounts/WaysToAnAccount";

/** The friends pages, for a guest or a visitor. A guest can block, so they can unblock here. */
export function AccountNeeded() {
  return (
    <Notice title="Friends need an account" art={<Icon name="people" />}>
      <WaysToAnAccount />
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
