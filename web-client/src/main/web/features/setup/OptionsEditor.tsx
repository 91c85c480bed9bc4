import "./setup.css";
import { useContext, useId, useState } from "preact/hooks";
import type { OptionInfo, Preset } from "protocol";
import {
  adopting,
  allows,
  type Configurable,
  choosesContent,
  choosesSize,
  departures,
  fieldOf,
  type OptionValues,
  optionsFor,
  presetOf,
} from "../../state";
import { Choice, ChoiceList, Collapsible, FieldErrors, Switch } from "../../ui";
import { PackFields } from "./PackFields";

export interface OptionsEditorProps {
  game: Configurable;
  values: OptionValues;
  onChange(values: OptionValues): void;
}

/** A game's named ways to play, with every single rule folded away beneath them. */
export function OptionsEditor({ game, values, onChange }: OptionsEditorProps) {
  const chosen = presetOf(game, values);
  const adopt = (preset: Preset) => onChange(adopting(game, preset, values));
  const options = optionsFor(game, values).filter((option) => !choosesContent(option));
  const rules = options.filter((option) => !choosesSize(game, option));
  const field = (option: OptionInfo) => (
    <OptionField
      key={option.name}
      option={option}
      value={values[option.name]}
      onChange={(value) => onChange({ ...values, [option.name]: value })}
    />
  );
  return (
    <>
      <PackFields game={game} values={values} onChange={onChange} />
      {options.filter((option) => choosesSize(game, option)).map(field)}
      {game.presets.length > 0 && (
        <fieldset class="presets" aria-label="Way to play">
          <ChoiceList group="preset" of={game.presets} chosen={chosen} onChoose={adopt}>
            {(preset) => (
              <span class="captioned">
                {preset.name}
                <small>{preset.description}</small>
              </span>
            )}
          </ChoiceList>
        </fieldset>
      )}
      <Collapsible
        title="House rules"
        summary={
          departures({ ...game, options: rules }, values).join(" · ") || "Change any rule you like"
        }
      >
        {rules.map(field)}
      </Collapsible>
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
  const refused = useContext(FieldErrors)[fieldOf(option)];
  // A preset can mend the number without a key being pressed in its field.
  const wrong = allows(option, value) ? undefined : refused;
  const errorId = useId();
  if (kind === "toggle") {
    return <Switch label={label} help={help} on={value === true} onChange={onChange} />;
  }
  return (
    <fieldset>
      <legend class="captioned">
        {label}
        <small>{help}</small>
      </legend>
      <div class="option-choices wrapping">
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
            name={fieldOf(option)}
            inputMode="numeric"
            aria-label={`${label}, from ${min} to ${max}`}
            aria-invalid={!!wrong}
            aria-describedby={wrong && errorId}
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
      {wrong && (
        <small id={errorId} class="bad">
          {wrong}
        </small>
      )}
    </fieldset>
  );
}
