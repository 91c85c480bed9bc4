import type { PackPhoto, UploadedPack } from "protocol";
import { Link, navigate } from "../../browser/router";
import { dotted, isolated } from "../../lib";
import { useLoaded } from "../../net";
import {
  Button,
  Confirm,
  Dialog,
  DialogButton,
  EmptyState,
  Field,
  Form,
  Pending,
  toastRefusal,
} from "../../ui";
import { adminApi } from "./adminApi";
import { summaryOf } from "./PacksSection";
import { BackTo } from "./parts";
/** All of one player's pack, to share or remove. */
export function PackSection({ id }: { id: string }) {
  const loaded = useLoaded(() => adminApi.pack(id));
  const back = <BackTo to="/admin/packs">Packs</BackTo>;
  if (loaded.refusal?.code === "not_found") {
    return (
      <>
        {back}
        <EmptyState icon="lost" title="No such pack" text="It has been deleted." />
      </>
    );
  }
  if (!loaded.value) return <Pending {...loaded} />;
  const { pack, questions, photos, answersWithheld } = loaded.value;

  const removal = (close: () => void) => (
    <Confirm
      title="Remove this pack?"
      action="Remove"
      onConfirm={() =>
        adminApi
          .removePack(id)
          .then(() => navigate("/admin/packs", { replace: true }), toastRefusal)
      }
      onClose={close}
    >
      It is deleted for good, and its owner is told.
    </Confirm>
  );

  return (
    <>
      {back}
      <div>
        <h1>
          <bdi>{pack.name}</bdi>
        </h1>
        <p class="muted">{summaryOf(pack)}</p>
      </div>
      <div class="admin-tools wrapping">
        {pack.sharedAs ? (
          <Button small onClick={() => adminApi.stopSharing(id).then(loaded.reload, toastRefusal)}>
            Stop sharing
          </Button>
        ) : (
          <ShareButton pack={pack} onDone={loaded.reload} />
        )}
        <Link class="button small" to={`/admin/people/${pack.owner.id}`}>
          See its owner
        </Link>
        <DialogButton small icon="trash" dialog={removal}>
          Remove the pack
        </DialogButton>
      </div>
      {answersWithheld && (
        <p class="muted">
          Answers and captions are left out while a table that you have been at is playing a game
          that has packs.
        </p>
      )}
      {questions.length > 0 && (
        <ol class="admin-list panel divided" aria-label="Questions">
          {questions.map(
            ({ id: key, category, question, answer, alsoAccepted = [], wrongChoices = [] }) => (
              <li key={key} class="captioned">
                <bdi>{question}</bdi>
                <small>
                  {dotted(
                    answer && [answer, ...alsoAccepted].map(isolated).join(" / "),
                    wrongChoices.length > 0 && `Wrong: ${wrongChoices.map(isolated).join(", ")}`,
                    category && isolated(category),
                  )}
                </small>
              </li>
            ),
          )}
        </ol>
      )}
      {photos.length > 0 && (
        <ul class="admin-photos" aria-label="Photos">
          {photos.map((photo, index) => (
            <PhotoTile
              key={photo.id}
              pack={id}
              photo={photo}
              number={index + 1}
              onDone={loaded.reload}
            />
          ))}
        </ul>
      )}
    </>
  );
}

function ShareButton({
  pack: { id, name, revision },
  onDone,
}: {
  pack: UploadedPack;
  onDone(): void;
}) {
  const dialog = (close: () => void) => (
    <Dialog title="Share with the whole server" onClose={close}>
      <Form
        action="Share"
        submit={(values) =>
          adminApi.share(id, { revision, name: values.name }).then(close).finally(onDone)
        }
      >
        <p class="muted">
          Every table can then play with it. Its owner is told, and can stop that. If they add to it
          or change it, it is private again.
        </p>
        <Field
          label="Name for everyone"
          name="name"
          defaultValue={name}
          dir="auto"
          autocomplete="off"
        />
      </Form>
    </Dialog>
  );
  return (
    <DialogButton small kind="primary" icon="share" dialog={dialog}>
      Share with everyone
    </DialogButton>
  );
}

function PhotoTile({
  pack,
  photo,
  number,
  onDone,
}: {
  pack: string;
  photo: PackPhoto;
  number: number;
  onDone(): void;
}) {
  const removal = (close: () => void) => (
    <Confirm
      title="Remove this photo?"
      action="Remove"
      onConfirm={() => adminApi.removePhoto(pack, photo.id).then(onDone, toastRefusal)}
      onClose={close}
    >
      It is deleted for good, and its owner is told.
    </Confirm>
  );
  return (
    <li class="surface stack">
      <img src={photo.url} alt={photo.alt ?? `Number ${number} of the pack`} loading="lazy" />
      {[photo.alt ?? [], photo.captions].flat().map((text, index) => (
        <small key={index} dir="auto">
          {text}
        </small>
      ))}
      <DialogButton small icon="trash" aria-label={`Remove photo ${number}`} dialog={removal}>
        Remove
      </DialogButton>
    </li>
  );
}
