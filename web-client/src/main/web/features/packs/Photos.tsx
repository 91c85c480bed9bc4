import { useState } from "preact/hooks";
import type { OwnPack, PackPhoto } from "protocol";
import { counted, isolated } from "../../lib";
import { api, Refusal } from "../../net";
import { useDraft, useNoReload } from "../../state";
import { Button, Dialog, Field, Form, LinesField, Spinner, toastRefusal } from "../../ui";
import { FileButton } from "./FileButton";
import { sendable } from "./sendable";

/** After one of these, the remaining photos would fail in the same way. */
const FINAL_REFUSALS = ["pack_full", "rate_limited", "unreachable", "signed_out", "not_found"];

/** A pack's photos, and the way to add more. */
export function Photos({ pack, onChange }: { pack: OwnPack; onChange(): void }) {
  const [progress, setProgress] = useState<string>();
  const [faults, setFaults] = useState<string[]>([]);
  const [open, setOpen] = useState<PackPhoto>();
  useNoReload(!!progress);

  async function add(files: File[]) {
    setFaults([]);
    for (const [index, file] of files.entries()) {
      setProgress(`Adding photo ${index + 1} of ${files.length}…`);
      try {
        await api.uploadPhoto(pack.id, await sendable(file));
        onChange();
      } catch (caught) {
        const { code, message } = Refusal.from(caught);
        const unsent = FINAL_REFUSALS.includes(code) ? files.length - index - 1 : 0;
        const rest = unsent > 0 ? ` The ${counted(unsent, "photo")} after it went unsent too.` : "";
        setFaults((before) => [...before, `${isolated(file.name)}: ${message}${rest}`]);
        if (unsent > 0) break;
      }
    }
    setProgress(undefined);
  }

  return (
    <section class="panel">
      <div class="pack-heading wrapping">
        <p class="muted grow">
          Photos are turned upright and scaled down. Where and when they were taken is removed.
        </p>
        <FileButton
          icon="photo"
          kind={pack.photos.length === 0 ? "primary" : undefined}
          accept="image/*"
          multiple
          busy={!!progress}
          onChoose={add}
        >
          Add photos
        </FileButton>
      </div>
      {progress && (
        <p class="row" role="status">
          <Spinner /> {progress}
        </p>
      )}
      {faults.length > 0 && (
        <p class="form-problem pack-faults" role="alert">
          {faults.join("\n")}
        </p>
      )}
      <ul class="pack-photos" aria-label="Photos">
        {pack.photos.map((photo, index) => (
          <li key={photo.id}>
            <button type="button" onClick={() => setOpen(photo)}>
              <img src={photo.url} alt={photo.alt ?? `Photo ${index + 1}`} loading="lazy" />
              {photo.captions.length > 0 && (
                <small>{counted(photo.captions.length, "caption")}</small>
              )}
            </button>
          </li>
        ))}
      </ul>
      {open && (
        <PhotoDialog
          pack={pack.id}
          photo={open}
          onChange={onChange}
          onClose={() => setOpen(undefined)}
        />
      )}
    </section>
  );
}

interface PhotoDialogProps {
  pack: string;
  photo: PackPhoto;
  onChange(): void;
  onClose(): void;
}

function PhotoDialog({ pack, photo, onChange, onClose }: PhotoDialogProps) {
  const done = () => {
    onClose();
    onChange();
  };
  const draft = useDraft<{ alt?: string; captions?: string[] }>("photo", `${photo.id}`);
  const { alt, captions } = draft.value ?? photo;
  const wordsOf = ({ alt, best }: Record<string, string>) => ({ alt, captions: best?.split("\n") });
  async function save(typed: Record<string, string>) {
    await api.describePhoto(pack, photo.id, wordsOf(typed));
    draft.set(undefined);
    done();
  }
  return (
    <Dialog title="This photo" onClose={onClose}>
      <img class="pack-photo" src={photo.url} alt={photo.alt ?? ""} />
      <Form action="Save" submit={save} onType={(typed) => draft.set(wordsOf(typed))}>
        <Field
          label="What it shows (optional)"
          name="alt"
          hint="Read out to players who cannot see it."
          defaultValue={alt}
          autocomplete="off"
          dir="auto"
        />
        <LinesField
          label="Its best captions (optional)"
          name="best"
          hint="Each on its own line. A game in which players pick a caption needs two each on four photos or more."
          defaultValue={captions}
        />
      </Form>
      <Button
        kind="quiet"
        icon="trash"
        onClick={() => api.deletePhoto(pack, photo.id).then(done, toastRefusal)}
      >
        Remove from the pack
      </Button>
    </Dialog>
  );
}
