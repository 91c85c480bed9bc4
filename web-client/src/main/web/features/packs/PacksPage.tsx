import "./packs.css";
import type { PackInfo, PackKind } from "protocol";
import { Link, navigate } from "../../browser/router";
import { counted, useStore } from "../../lib";
import { api, useLoaded } from "../../net";
import { Notice, Page, PendingPage } from "../../page";
import { serverInfo } from "../../state";
import { Captioned, Dialog, DialogButton, Field, Form, FormProblem, Icon } from "../../ui";
import { WaysToAnAccount } from "../accounts/WaysToAnAccount";

/** A person's own packs, and the way to a new one. */
export function PacksPage() {
  const loaded = useLoaded(api.packs);
  const { uploadsClosed } = useStore(serverInfo);
  if (!loaded.value) return <PendingPage title="My packs" {...loaded} />;
  const own = loaded.value.items.filter(({ id }) => id);
  return (
    <Page title="My packs" layout="column">
      <h1>My packs</h1>
      <p class="muted">
        Your own questions and photos, for the tables that you host. This server's administrators
        can look through them, and share one with everyone.
      </p>
      {uploadsClosed && (
        <FormProblem text="This server takes no new packs, questions or photos at the moment. You can still play with those you have." />
      )}
      <div class="two-columns">
        <Shelf
          holds="questions"
          packs={own}
          title="Questions"
          action="New question pack"
          note="Type them in, or upload a spreadsheet or flashcards."
        />
        <Shelf
          holds="pictures"
          packs={own}
          title="Photos"
          action="New photo pack"
          note="Photos from your phone, for everyone to caption."
        />
      </div>
    </Page>
  );
}

interface ShelfProps {
  holds: PackKind;
  packs: PackInfo[];
  title: string;
  action: string;
  note: string;
}

function Shelf({ holds, packs, title, action, note }: ShelfProps) {
  const ofQuestions = holds === "questions";
  const shown = packs.filter((pack) => pack.holds === holds);
  async function create({ name = "" }: Record<string, string>) {
    navigate(`/packs/${(await api.createPack({ name, holds })).id}`);
  }
  const dialog = (close: () => void) => (
    <Dialog title={action} onClose={close}>
      <Form action="Create the pack" submit={create}>
        <Field label="Name" name="name" autocomplete="off" dir="auto" autofocus />
      </Form>
    </Dialog>
  );
  return (
    <section class="panel">
      <h2>{title}</h2>
      <p class="muted">{note}</p>
      {shown.length > 0 && (
        <ul class="pack-list">
          {shown.map(({ id, name, size }) => (
            <li key={id}>
              <Link class="row row-link" to={`/packs/${id}`}>
                <Icon name={ofQuestions ? "help" : "photo"} />
                <Captioned
                  label={<bdi>{name}</bdi>}
                  note={counted(size, ofQuestions ? "question" : "photo")}
                />
                <Icon name="forward" />
              </Link>
            </li>
          ))}
        </ul>
      )}
      <DialogButton icon="add" disabled={useStore(serverInfo).uploadsClosed} dialog={dialog}>
        {action}
      </DialogButton>
    </section>
  );
}

export function PacksNeedAnAccount() {
  return (
    <Notice title="Your own packs need an account" art={<Icon name="packs" />}>
      <WaysToAnAccount />
    </Notice>
  );
}
