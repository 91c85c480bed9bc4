import { type ComponentChildren, createContext, type TargetedSubmitEvent } from "preact";
import { useState } from "preact/hooks";
import { Refusal } from "../net/Refusal";
import { Button } from "./Button";

/** What the server found wrong with the surrounding form, by field name. */
export const FieldErrors = createContext<Record<string, string>>({});

interface FormProps {
  /** The submit button's label. */
  action: string;
  kind?: "primary" | "danger";
  submit(values: Record<string, string>): Promise<unknown>;
  children: ComponentChildren;
}

/** A form that the server judges: a refusal appears beside its field, or else above the button. */
export function Form({ action, kind = "primary", submit, children }: FormProps) {
  const [busy, setBusy] = useState(false);
  const [fieldErrors, setFieldErrors] = useState<Record<string, string>>({});
  const [problem, setProblem] = useState<string>();

  async function send(event: TargetedSubmitEvent<HTMLFormElement>) {
    event.preventDefault();
    if (busy) return;
    const form = event.currentTarget;
    const values = Object.fromEntries(new FormData(form)) as Record<string, string>;
    setBusy(true);
    setProblem(undefined);
    try {
      await submit(values);
    } catch (caught) {
      const { fields, message } = Refusal.from(caught);
      setFieldErrors(fields);
      const firstWrong = [...form.querySelectorAll("input")].find(({ name }) => name in fields);
      firstWrong?.closest("details")?.setAttribute("open", "");
      if (firstWrong) firstWrong.focus();
      else setProblem(message);
    } finally {
      setBusy(false);
    }
  }

  function clearFieldError({ target }: Event) {
    const { name } = target as HTMLInputElement;
    // Drawing again between a switch's input and its change would undo the tap.
    if (name in fieldErrors) setFieldErrors(({ [name]: _corrected, ...others }) => others);
  }

  return (
    <form class="stack form" noValidate onSubmit={send} onInput={clearFieldError}>
      <FieldErrors.Provider value={fieldErrors}>{children}</FieldErrors.Provider>
      {problem && (
        <p class="form-problem" role="alert">
          {problem}
        </p>
      )}
      <Button type="submit" kind={kind} aria-busy={busy}>
        {action}
      </Button>
    </form>
  );
}
