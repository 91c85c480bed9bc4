import "./fields.css";
import type { InputHTMLAttributes } from "preact";
import { useContext, useId } from "preact/hooks";
import { FieldErrors } from "./Form";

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
