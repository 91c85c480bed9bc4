import "./fields.css";
import { Captioned } from "./Captioned";

interface SwitchProps {
  label: string;
  help?: string;
  on: boolean;
  onChange(on: boolean): void;
}

export function Switch({ label, help, on, onChange }: SwitchProps) {
  return (
    <label class="switch">
      <Captioned label={label} note={help || undefined} />
      <input
        type="checkbox"
        role="switch"
        checked={on}
        aria-checked={on}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
    </label>
  );
}
