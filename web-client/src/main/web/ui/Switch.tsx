import "./fields.css";

interface SwitchProps {
  label: string;
  help?: string;
  on: boolean;
  onChange(on: boolean): void;
}

export function Switch({ label, help, on, onChange }: SwitchProps) {
  return (
    <label class="switch">
      <span class="captioned grow">
        {label}
        {help && <small>{help}</small>}
      </span>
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
