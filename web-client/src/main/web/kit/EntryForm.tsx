import "./entry-form.css";
import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import { classes } from "../lib";
import { Button } from "../ui";
import { useArrivalFocus } from "./focus";

interface EntryFormProps {
  label: string;
  /** The id of the heading that says what to write. */
  promptId: string;
  action: string;
  text: string;
  className?: string;
  busy?: boolean;
  problem?: string;
  /** Shown under the field while there is no problem. */
  hint: ComponentChildren;
  onInput(text: string): void;
  onSubmit(): void;
}

/** One line to type and send. The field keeps the focus, so that a phone's keyboard stays up. */
export function EntryForm(props: EntryFormProps) {
  const { label, promptId, action, text, className, busy, problem, hint, onInput, onSubmit } =
    props;
  const field = useArrivalFocus<HTMLInputElement>();
  const noteId = useId();
  return (
    <form
      class={classes("party-entry", className)}
      onSubmit={(event) => {
        event.preventDefault();
        field.current?.focus();
        onSubmit();
      }}
    >
      <input
        ref={field}
        class="input"
        dir="auto"
        placeholder={label}
        aria-label={label}
        aria-describedby={`${promptId} ${noteId}`}
        aria-invalid={!!problem}
        autocomplete="off"
        autocapitalize="none"
        enterkeyhint="send"
        value={text}
        onInput={({ currentTarget }) => onInput(currentTarget.value)}
      />
      <Button
        type="submit"
        kind="primary"
        aria-busy={busy}
        onMouseDown={(event) => event.preventDefault()}
      >
        {action}
      </Button>
      {problem ? (
        <small key="problem" id={noteId} class="row bad" role="alert">
          {problem}
        </small>
      ) : (
        <small id={noteId} class="row muted">
          {hint}
        </small>
      )}
    </form>
  );
}
