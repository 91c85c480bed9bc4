import "./fields.css";
import type { ComponentChildren } from "preact";

interface ChoiceProps {
  /** Shared by the choices that exclude one another. */
  group: string;
  chosen: boolean;
  disabled?: boolean;
  onChoose(): void;
  children: ComponentChildren;
}

/** A radio button that looks like a tile. */
export function Choice({ group, chosen, disabled, onChoose, children }: ChoiceProps) {
  return (
    <label class="choice">
      <input type="radio" name={group} checked={chosen} disabled={disabled} onChange={onChoose} />
      <span class="choice-face">{children}</span>
    </label>
  );
}
