import { useState } from "preact/hooks";
import { useStore } from "../../lib";
import { serverInfo } from "../../state";
import { Button, Captioned, Dialog, DialogButton, Field, Form, toastRefusal } from "../../ui";
import { adminApi } from "./adminApi";
import { Choices } from "./parts";

const MINUTES = { "5": "5 minutes", "15": "15 minutes", "60": "1 hour", "1440": "1 day" };

export function AnnounceButton() {
  const standing = !!useStore(serverInfo).announcement;
  return (
    <DialogButton small icon="announce" dialog={(close) => <AnnounceDialog onClose={close} />}>
      {standing ? "Change the announcement" : "Announce"}
    </DialogButton>
  );
}

function AnnounceDialog({ onClose }: { onClose(): void }) {
  const { announcement } = useStore(serverInfo);
  const [minutes, setMinutes] = useState("15");
  return (
    <Dialog title="Tell everyone" onClose={onClose}>
      {announcement && (
        <div class="row">
          <Captioned label="The last one" note={<bdi>{announcement.text}</bdi>} />
          <Button small onClick={() => adminApi.endAnnouncement().then(onClose, toastRefusal)}>
            Take it down
          </Button>
        </div>
      )}
      <Form
        action="Announce it"
        submit={({ text }) => adminApi.announce({ text, minutes: Number(minutes) }).then(onClose)}
      >
        <Field
          label="Announcement"
          name="text"
          placeholder="We restart in five minutes"
          hint="Everyone online sees it at once, and so does whoever comes while it lasts."
          dir="auto"
          autocomplete="off"
          autofocus
        />
        <Choices label="Show it for" names={MINUTES} chosen={minutes} onChoose={setMinutes} />
      </Form>
    </Dialog>
  );
}
