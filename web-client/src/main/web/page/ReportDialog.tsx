import "./report.css";
import { useState } from "preact/hooks";
import type { ReportForm, User } from "protocol";
import { isolated, Store, useStore } from "../lib";
import { api, Refusal } from "../net";
import { useContacts } from "../state";
import { Button, Dialog, Field, FormProblem, Icon, Switch, toast, toastRefusal } from "../ui";

const REASONS = ["Bullying or abuse", "Hate", "Sexual content", "Spam", "Cheating"];

export interface ReportTarget {
  /** What the server is to look up. */
  form: Omit<ReportForm, "reason">;
  /** As in "Report this caption". */
  what: string;
  /** Who can be blocked with it, if that is no secret. */
  user?: User;
  quote?: string;
}

/** Outside any page, so that a report outlasts the round or the line that it is about. */
const reporting = new Store<ReportTarget | undefined>(undefined);

/** The first of a report's two taps. */
export function ReportButton({ label, ...target }: ReportTarget & { label?: string }) {
  const name = label ?? `Report ${target.what}`;
  return (
    <button
      type="button"
      class="icon-button report-flag"
      aria-label={name}
      title={name}
      onClick={() => reporting.set(target)}
    >
      <Icon name="report" />
    </button>
  );
}

export function ReportDialog() {
  const target = useStore(reporting);
  return target ? <Reasons target={target} /> : null;
}

function Reasons({ target: { form, what, user, quote } }: { target: ReportTarget }) {
  const isBlocked = useContacts("blocked").some(({ id }) => id === user?.id);
  const [block, setBlock] = useState(false);
  const [note, setNote] = useState("");
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState<string>();
  const close = () => reporting.set(undefined);

  async function send(reason: string) {
    if (busy) return;
    setBusy(true);
    try {
      const { moderated } = await api.report({
        ...form,
        reason: note.trim() ? `${reason}: ${note}` : reason,
      });
      close();
      toast(
        moderated
          ? "Reported. You will hear when it has been dealt with."
          : "Reported. It is kept until this server has an administrator.",
      );
    } catch (caught) {
      setProblem(Refusal.from(caught).message);
    }
    // Someone whose report is refused still wants to be left alone.
    if (block && user) await api.block(user.id).catch(toastRefusal);
    setBusy(false);
  }

  return (
    <Dialog title={`Report ${what}`} onClose={close}>
      {quote && (
        <blockquote class="report-quote" dir="auto">
          {quote}
        </blockquote>
      )}
      {user && !isBlocked && (
        <Switch label={`Also block ${isolated(user.name)}`} on={block} onChange={setBlock} />
      )}
      <Field
        label="Anything to add? (optional)"
        name="note"
        dir="auto"
        autocomplete="off"
        value={note}
        onInput={({ currentTarget }) => setNote(currentTarget.value)}
      />
      <FormProblem text={problem} />
      <fieldset class="report-reasons halves">
        <legend>Tap a reason to send it</legend>
        {[...REASONS, "Something else"].map((reason) => (
          <Button key={reason} aria-busy={busy} onClick={() => send(reason)}>
            {reason}
          </Button>
        ))}
      </fieldset>
      <small class="muted">
        Only administrators see who reported it.
        {form.room && " They get this table's recent chat with it."}
      </small>
    </Dialog>
  );
}
