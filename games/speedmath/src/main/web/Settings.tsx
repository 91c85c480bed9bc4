import { ChoiceList, completed, type OptionsEditorProps, presetOf, Switch } from "parlor/kit";
import type { Preset } from "protocol";

/** Each operation and its reverse share their ranges. */
const FAMILIES = [
  { operand: "addend", sign: "+", operations: ["addition", "subtraction"] },
  { operand: "factor", sign: "×", operations: ["multiplication", "division"] },
];

/** Every option at a glance, with the ranges written as the problems they make. */
export function Settings({ game, values, onChange }: OptionsEditorProps) {
  const option = (name: string) => game.options.find((each) => each.name === name);
  const set = (name: string, value: unknown) => onChange({ ...values, [name]: value });
  const chosen = presetOf(game, values);
  const adopt = (preset: Preset) => onChange(completed(game, preset.options));
  const durations = option("seconds")?.choices?.map(({ value }) => value) ?? [];
  const setSeconds = (value: unknown) => set("seconds", value);

  const bound = (name: string) => (
    <input
      class="input"
      type="number"
      inputMode="numeric"
      required
      aria-label={option(name)?.label}
      min={option(name)?.min}
      max={option(name)?.max}
      value={String(values[name])}
      onInput={({ currentTarget: typed }) => set(name, typed.value && typed.valueAsNumber)}
    />
  );
  const range = (name: string) => (
    <>
      {bound(`${name}Min`)} <small class="muted">to</small> {bound(`${name}Max`)}
    </>
  );

  return (
    <>
      <fieldset class="sm-presets" aria-label="Way to play">
        <ChoiceList group="preset" of={game.presets} chosen={chosen} onChoose={adopt}>
          {(preset) => preset.name}
        </ChoiceList>
      </fieldset>
      <small class="muted">
        {chosen?.description ?? "Your own settings. Only Classic counts for the leaderboard."}
      </small>
      {FAMILIES.map(({ operand, sign, operations }) => (
        <div key={operand} class="sm-family wrapping">
          {operations.map((name) => (
            <Switch
              key={name}
              label={option(name)?.label ?? name}
              on={values[name] === true}
              onChange={(on) => set(name, on)}
            />
          ))}
          <fieldset
            class="sm-ranges row"
            aria-label={`Numbers for ${operations.join(" and ")}`}
            disabled={!operations.some((name) => values[name])}
          >
            {range(`${operand}1`)} <b>{sign}</b> {range(`${operand}2`)}
          </fieldset>
        </div>
      ))}
      <fieldset class="sm-durations" aria-label="Duration">
        <ChoiceList group="seconds" of={durations} chosen={values.seconds} onChoose={setSeconds}>
          {(seconds) => `${seconds} s`}
        </ChoiceList>
      </fieldset>
    </>
  );
}
