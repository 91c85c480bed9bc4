import "./fields.css";
import type { ComponentChildren } from "preact";

interface ChoiceProps {
  /** Shared by the choices that exclude one another. */
  group: string;
  chosen: boolean;
  disabled?: boolean;
  /** Set if several of the group can be chosen at once. */
  many?: boolean;
  onChoose(): void;
  children: ComponentChildren;
}

/** A radio button, or a checkbox, that looks like a tile. */
export function Choice({ group, chosen, disabled, many, onChoose, children }: ChoiceProps) {
  return (
    <label class="choice">
      <input
        type={many ? "checkbox" : "radio"}
        name={group}
        checked={chosen}
        disabled={disabled}
        onChange={onChoose}
      />
      <span class="choice-face centring">{children}</span>
    </label>
  );
}

interface ChoiceListProps<T> {
  group: string;
  of: T[];
  chosen: T | undefined;
  onChoose(item: NoInfer<T>): void;
  children(item: T): ComponentChildren;
}

/** A `Choice` for each item. */
export function ChoiceList<T>({ group, of, chosen, onChoose, children }: ChoiceListProps<T>) {
  return of.map((item, index) => (
    <Choice key={index} group={group} chosen={item === chosen} onChoose={() => onChoose(item)}>
      {children(item)}
    </Choice>
  ));
}
