import "./fields.css";
import type {
  ComponentChildren,
  InputHTMLAttributes,
  TargetedInputEvent,
  TargetedSubmitEvent,
} from "preact";
import { createContext } from "preact";
import { useContext, useId, useState } from "preact/hooks";
import { Refusal } from "../net";
import { Button } from "./Button";

/** What the server found wrong with the surrounding form, by field name. */
export const FieldErrors = createContext<Record<string, string>>({});

interface FormProps {
  /** The submit button's label. */
  action: string;
  kind?: "primary" | "danger";
  submit(values: Record<string, string>): Promise<unknown>;
  /** Told of all the values whenever one changes. */
  onType?(values: Record<string, string>): void;
  children: ComponentChildren;
}

/** A form that the server judges: a refusal appears beside its field, or else above the button. */
export function Form({ action, kind = "primary", submit, onType, children }: FormProps) {
  const [busy, setBusy] = useState(false);
  const [fieldErrors, setFieldErrors] = useState<Record<string, string>>({});
  const [problem, setProblem] = useState<string>();

  async function send(event: TargetedSubmitEvent<HTMLFormElement>) {
    event.preventDefault();
    if (busy) return;
    const form = event.currentTarget;
    const values = valuesOf(form);
    setBusy(true);
    setProblem(undefined);
    try {
      await submit(values);
    } catch (caught) {
      const { fields, message } = Refusal.from(caught);
      setFieldErrors(fields);
      const firstWrong = [...form.querySelectorAll<HTMLInputElement>("input, textarea")].find(
        ({ name }) => name in fields,
      );
      firstWrong?.closest("details")?.setAttribute("open", "");
      if (firstWrong) firstWrong.focus();
      else setProblem(message);
    } finally {
      setBusy(false);
    }
  }

  function typed({ target, currentTarget }: TargetedInputEvent<HTMLFormElement>) {
    if ((target as HTMLElement).matches(".input")) onType?.(valuesOf(currentTarget));
    const { name } = target as HTMLInputElement;
    // Drawing again between a switch's input and its change would undo the tap.
    if (name in fieldErrors) setFieldErrors(({ [name]: _corrected, ...others }) => others);
  }

  return (
    <form class="stack form" noValidate onSubmit={send} onInput={typed}>
      <FieldErrors.Provider value={fieldErrors}>{children}</FieldErrors.Provider>
      <FormProblem text={problem} />
      <Button type="submit" kind={kind} aria-busy={busy}>
        {action}
      </Button>
    </form>
  );
}

function valuesOf(form: HTMLFormElement): Record<string, string> {
  return Object.fromEntries(new FormData(form)) as Record<string, string>;
}

export function FormProblem({ text }: { text?: string }) {
  if (!text) return null;
  return (
    <p class="form-problem" role="alert">
      {text}
    </p>
  );
}

type FieldProps = InputHTMLAttributes<HTMLInputElement> & {
  label: string;
  name: string;
  hint?: string;
};

/** A labelled text field of a `Form`. */
export function Field({ label, hint, ...input }: FieldProps) {
  const id = useId();
  const error = useContext(FieldErrors)[input.name];
  const note = error ?? hint;
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <input
        id={id}
        class="input"
        aria-invalid={!!error}
        aria-describedby={note && `${id}-note`}
        {...input}
      />
      {note && (
        <small id={`${id}-note`} class={error ? "bad" : "muted"}>
          {note}
        </small>
      )}
    </div>
  );
}

interface LinesFieldProps {
  label: string;
  name: string;
  hint: string;
  defaultValue?: string[];
}

/** A field of a `Form` for a short list, an item to a line. */
export function LinesField({ label, name, hint, defaultValue = [] }: LinesFieldProps) {
  const id = useId();
  const error = useContext(FieldErrors)[name];
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <textarea
        id={id}
        class="input"
        name={name}
        rows={3}
        dir="auto"
        aria-invalid={!!error}
        aria-describedby={`${id}-note`}
        defaultValue={defaultValue.join("\n")}
      />
      <small id={`${id}-note`} class={error ? "bad" : "muted"}>
        {error ?? hint}
      </small>
    </div>
  );
}
