import "./packs.css";
import type { OwnPack } from "protocol";
import { Link, navigate } from "../../browser/router";
import { counted, isolated } from "../../lib";
import { api, useLoaded } from "../../net";
import { DeadEnd, Page, PendingPage } from "../../page";
import { useOfferedGames } from "../../state";
import {
  Button,
  Captioned,
  Confirm,
  Dialog,
  DialogButton,
  Field,
  Form,
  Icon,
  toastRefusal,
} from "../../ui";
import { Photos } from "./Photos";
import { Questions } from "./Questions";

/** One of a person's own packs. Each change is saved as it is made. */
export function PackPage({ id }: { id: string }) {
  const loaded = useLoaded(() => Promise.all([api.pack(id), api.packs()]));
  const games = useOfferedGames();
  if (loaded.refusal?.code === "not_found") {
    return <DeadEnd title="No pack here" icon="lost" text={loaded.refusal.message} />;
  }
  if (!loaded.value) return <PendingPage title="My packs" {...loaded} />;

  const [pack, { items }] = loaded.value;
  const { value = "", kinds = [], size = 0 } = items.find((each) => each.id === id) ?? {};
  const playable = games.filter(({ options }) =>
    options.some((option) => option.pack && kinds.includes(option.pack)),
  );
  const ofQuestions = pack.holds === "questions";
  const Contents = ofQuestions ? Questions : Photos;
  return (
    <Page title={pack.name} layout="column pack">
      <Link class="row pack-back" to="/packs">
        <Icon name="back" /> My packs
      </Link>
      <div class="pack-heading wrapping">
        <div class="grow">
          <h1 dir="auto">{pack.name}</h1>
          <p class="muted">
            {counted(size, ofQuestions ? "question" : "photo")}, of at most{" "}
            {pack.most.toLocaleString("en")}
          </p>
        </div>
        {playable.map((game) => (
          <Link
            key={game.id}
            class="button primary"
            to={`/new/${game.id}?${new URLSearchParams({ pack: value })}`}
          >
            <Icon name="play" /> Play {game.name}
          </Link>
        ))}
      </div>
      {pack.sharedAs && (
        <section class="panel">
          <div class="row">
            <Captioned
              label={`Shared with the whole server as “${isolated(pack.sharedAs)}”`}
              note="Adding to it or changing it ends that, until an administrator shares it again."
            />
            <Button
              small
              onClick={() => api.stopSharingPack(pack.id).then(loaded.reload, toastRefusal)}
            >
              Stop sharing
            </Button>
          </div>
        </section>
      )}
      <Contents pack={pack} onChange={loaded.reload} />
      <div class="pack-tools wrapping">
        <Rename pack={pack} onChange={loaded.reload} />
        <Delete pack={pack} />
      </div>
    </Page>
  );
}

function Rename({ pack, onChange }: { pack: OwnPack; onChange(): void }) {
  const dialog = (close: () => void) => (
    <Dialog title="Rename the pack" onClose={close}>
      <Form
        action="Save"
        submit={({ name = "" }) => api.renamePack(pack.id, { name }).then(onChange).then(close)}
      >
        <Field label="Name" name="name" defaultValue={pack.name} autocomplete="off" dir="auto" />
      </Form>
    </Dialog>
  );
  return (
    <DialogButton small icon="edit" dialog={dialog}>
      Rename
    </DialogButton>
  );
}

function Delete({ pack }: { pack: OwnPack }) {
  const erase = () =>
    api.deletePack(pack.id).then(() => navigate("/packs", { replace: true }), toastRefusal);
  const dialog = (close: () => void) => (
    <Confirm title="Delete this pack?" action="Delete" onConfirm={erase} onClose={close}>
      {pack.holds === "questions"
        ? "Its questions go for good. Past games keep those that they asked."
        : "Its photos go for good, also from past games and from any in play."}
    </Confirm>
  );
  return (
    <DialogButton small icon="trash" dialog={dialog}>
      Delete the pack
    </DialogButton>
  );
}
