import { useState } from "preact/hooks";
import type { Account } from "protocol";
import { navigate } from "../../browser/router";
import { saveFile } from "../../browser/saveFile";
import { api } from "../../net";
import { setSession } from "../../state";
import { Button, Dialog, DialogButton, Form, Spinner, toast, toastRefusal } from "../../ui";
import { CurrentPassword, Setting } from "./Setting";

export function YourData({ account }: { account: Account }) {
  return (
    <section class="panel">
      <h2>Your data</h2>
      <Download />
      <Deletion account={account} />
    </section>
  );
}

/** Fetched rather than linked, so that a refusal is shown and not saved as the file. */
function Download() {
  const [busy, setBusy] = useState(false);

  async function download() {
    if (busy) return;
    setBusy(true);
    await api.myData().then((file) => saveFile(file, "parlor-data.json"), toastRefusal);
    setBusy(false);
  }

  return (
    <Setting
      name="Download my data"
      note="Your account, friends, packs, ratings and every game, as one JSON file"
    >
      <Button small aria-busy={busy} onClick={download}>
        {busy && <Spinner />}
        Download
      </Button>
    </Setting>
  );
}

function Deletion({ account }: { account: Account }) {
  async function erase(values: Record<string, string>) {
    await api.deleteAccount(values);
    setSession(null);
    navigate("/", { replace: true });
    toast("Your account has been deleted.");
  }

  const dialog = (close: () => void) => (
    <Dialog title="Delete your account?" onClose={close}>
      <p>
        Your history, ratings, packs and friends go, and you leave every table. Other people keep
        the games they played with you, without your name. <b>This cannot be undone.</b>
      </p>
      <Form action="Delete my account" kind="danger" submit={erase}>
        {!account.guest && <CurrentPassword account={account} />}
      </Form>
    </Dialog>
  );
  return (
    <Setting
      name="Delete my account"
      note="For good. Other people keep their games, without your name"
    >
      <DialogButton small kind="danger" dialog={dialog}>
        Delete
      </DialogButton>
    </Setting>
  );
}
