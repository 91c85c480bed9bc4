import { useState } from "preact/hooks";
import type { FriendCandidate } from "protocol";
import { isolated, useStore } from "../../lib";
import { api, Refusal, useLoaded } from "../../net";
import { contacts, serverInfo } from "../../state";
import { Avatar, Dialog, Field, Form, NameTag, toast } from "../../ui";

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
      throw refusal.temporary ? refusal : refusal.beside("login");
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
        <NameTag name={user.name} username={username} />
      </div>
      {byEmail && !serverInfo.value.mail && (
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
  const ask = user.bot ? "Add this bot" : "Send request";
  return (
    <Form action={relation === "incoming" ? "Accept their request" : ask} submit={onSend}>
      {person}
      {user.bot && (
        <p class="muted">
          A program plays from this account. Add it, and you can invite it to unrated games.
        </p>
      )}
    </Form>
  );
}
