import { useState } from "preact/hooks";
import type { FriendCandidate } from "protocol";
import { useStore } from "../../lib/store";
import { isolated } from "../../lib/text";
import { api } from "../../net/api";
import { Refusal } from "../../net/Refusal";
import { useLoaded } from "../../net/useLoaded";
import { contacts } from "../../state/contacts";
import { Avatar } from "../../ui/Avatar";
import { Dialog } from "../../ui/Dialog";
import { Field } from "../../ui/Field";
import { Form } from "../../ui/Form";
import { toast } from "../../ui/Toasts";
import { Username } from "../../ui/Username";

/** Finds someone, and shows who they are before anything is sent. */
export function AddFriend() {
  const username = useLoaded(api.account).value?.username;
  const [found, setFound] = useState<FriendCandidate>();
  const [sent, setSent] = useState(0);

  async function find({ login = "" }: Record<string, string>) {
    try {
      setFound(await api.lookUpFriend({ login }));
    } catch (caught) {
      const refusal = Refusal.from(caught);
      throw refusal.temporary
        ? refusal
        : new Refusal(refusal.code, refusal.message, { login: refusal.message });
    }
  }

  async function send({ user }: FriendCandidate) {
    const { relation } = await api.requestFriend(user.id);
    const name = isolated(user.name);
    toast(relation === "friend" ? `You and ${name} are friends` : `Request sent to ${name}`);
    setFound(undefined);
    setSent(sent + 1);
  }

  return (
    <section class="paper panel">
      <h2>Add a friend</h2>
      <Form key={sent} action="Find" submit={find}>
        <Field
          name="login"
          label="Username or email"
          hint={username && `Friends can find you as ${isolated(username)}.`}
          autocomplete="off"
          autocapitalize="none"
          spellcheck={false}
        />
      </Form>
      {found && (
        <Dialog title="Is this your friend?" onClose={() => setFound(undefined)}>
          <Candidate found={found} onSend={() => send(found)} />
        </Dialog>
      )}
    </section>
  );
}

function Candidate({ found, onSend }: { found: FriendCandidate; onSend(): Promise<void> }) {
  const { user, username, byEmail } = found;
  const relation = useStore(contacts)?.find((contact) => contact.user.id === user.id)?.relation;
  const person = (
    <>
      <div class="candidate row">
        <Avatar user={user} />
        <span class="captioned grow">
          <bdi class="clipped">{user.name}</bdi>
          <Username>{username}</Username>
        </span>
      </div>
      {byEmail && (
        <p class="muted">
          Email addresses are not verified, so anyone could have given that one. If you do not know
          this username, ask your friend for theirs.
        </p>
      )}
    </>
  );
  if (relation === "friend" || relation === "outgoing") {
    return (
      <>
        {person}
        <p>
          {relation === "friend" ? "You are already friends." : "Your request is waiting for them."}
        </p>
      </>
    );
  }
  return (
    <Form
      action={relation === "incoming" ? "Accept their request" : "Send request"}
      submit={onSend}
    >
      {person}
    </Form>
  );
}
