import "./setup.css";
import { useState } from "preact/hooks";
import type { GameInfo, OptionInfo } from "protocol";
import { Choice } from "../ui/Choice";
import { Icon } from "../ui/Icon";
import { Switch } from "../ui/Switch";
import { completed, departures, type OptionValues, presetOf } from "./options";

interface OptionsEditorProps {
  game: GameInfo;
  values: OptionValues;
  onChange(values: OptionValues): void;
}

/** A game's named ways to play, with every single rule folded away beneath them. */
export function OptionsEditor({ game, values, onChange }: OptionsEditorProps) {
  const chosen = presetOf(game, values);
  return (
    <>
      <fieldset class="presets" aria-label="Way to play">
        {game.presets.map((preset) => (
          <Choice
            key={preset.name}
            group="preset"
            chosen={preset === chosen}
            onChoose={() => onChange(completed(game, preset.options))}
          >
            <span class="captioned">
              {preset.name}
              <small>{preset.description}</small>
            </span>
          </Choice>
        ))}
      </fieldset>
      <details class="fold">
        <summary class="row">
          <span class="captioned grow">
            House rules
            <small>{departures(game, values).join(" · ") || "Change any rule you like"}</small>
          </span>
          <Icon name="expand" />
        </summary>
        {game.options.map((option) => (
          <OptionField
            key={option.name}
            option={option}
            value={values[option.name]}
            onChange={(value) => onChange({ ...values, [option.name]: value })}
          />
        ))}
      </details>
    </>
  );
}

interface OptionFieldProps {
  option: OptionInfo;
  value: unknown;
  onChange(value: unknown): void;
}

export function OptionField({ option, value, onChange }: OptionFieldProps) {
  const { name, label, help, kind, choices = [], min, max } = option;
  const [typing, setTyping] = useState(false);
  const isOffered = choices.some((choice) => choice.value === value);
  if (kind === "toggle") {
    return <Switch label={label} help={help} on={value === true} onChange={onChange} />;
  }
  return (
    <fieldset>
      <legend class="captioned">
        {label}
        <small>{help}</small>
      </legend>
      <div class="option-choices">
        {choices.map((choice) => (
          <Choice
            key={choice.label}
            group={name}
            chosen={choice.value === value}
            onChoose={() => {
              setTyping(false);
              onChange(choice.value);
            }}
          >
            {choice.label}
          </Choice>
        ))}
        {kind === "number" && (
          <input
            class="input"
            type="number"
            inputMode="numeric"
            aria-label={`${label}, from ${min} to ${max}`}
            min={min}
            max={max}
            placeholder="Other"
            value={isOffered && !typing ? "" : String(value)}
            onInput={({ currentTarget: typed }) => {
              setTyping(true);
              onChange(typed.value && typed.valueAsNumber);
            }}
          />
        )}
      </div>
    </fieldset>
  );
}
