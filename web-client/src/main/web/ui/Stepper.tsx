import type { ComponentChildren } from "preact";
import { IconButton } from "./Button";
import { Captioned } from "./Captioned";

interface StepperProps {
  label: string;
  note?: ComponentChildren;
  value: number;
  min: number;
  max: number;
  onChange(value: number): void;
}

/** A small whole number, with a button on either side. */
export function Stepper({ label, note, value, min, max, onChange }: StepperProps) {
  return (
    <fieldset class="row" aria-label={label}>
      <Captioned label={label} note={note} />
      <IconButton
        icon="less"
        label={`Fewer ${label.toLowerCase()}`}
        disabled={value <= min}
        onClick={() => onChange(value - 1)}
      />
      <output class="tabular">
        <b>{value}</b>
      </output>
      <IconButton
        icon="add"
        label={`More ${label.toLowerCase()}`}
        disabled={value >= max}
        onClick={() => onChange(value + 1)}
      />
    </fieldset>
  );
}
