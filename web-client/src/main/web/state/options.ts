import type { GameInfo, OptionInfo, Preset } from "protocol";
import { recall, remember } from "../lib";
import { Refusal } from "../net";

export type OptionValues = Record<string, unknown>;

/** A value for every option of the game: the given one if it is allowed, or else the default. */
export function completed(game: GameInfo, given: OptionValues = {}): OptionValues {
  return Object.fromEntries(
    game.options.map((option) => {
      const value = given[option.name];
      return [option.name, allows(option, value) ? value : option.defaultValue];
    }),
  );
}

/** The rules that were last chosen for a game on this device, or else its standard ones. */
export function lastOptions(game: GameInfo): OptionValues {
  return completed(game, recall(`options.${game.id}`));
}

export function rememberOptions({ id }: GameInfo, values: OptionValues): void {
  remember(`options.${id}`, values);
}

/** The name of an option's typed field, which its radio buttons do not share. */
export function fieldOf({ name }: OptionInfo): string {
  return `${name}-typed`;
}

/** Refuses a typed number beside its field. The server would name it by its id, far below. */
export function requireInRange(game: GameInfo, values: OptionValues): void {
  const wrong = game.options.find(
    (option) => option.kind === "number" && !allows(option, values[option.name]),
  );
  if (!wrong) return;
  const message = `Choose a whole number from ${wrong.min} to ${wrong.max}.`;
  throw new Refusal("bad_option", message, { [fieldOf(wrong)]: message });
}

export function allows(
  { kind, choices = [], min = 0, max = 0 }: OptionInfo,
  value: unknown,
): boolean {
  switch (kind) {
    case "toggle":
      return typeof value === "boolean";
    case "choice":
      return choices.some((choice) => choice.value === value);
    case "number":
      return typeof value === "number" && Number.isInteger(value) && value >= min && value <= max;
  }
}

export function presetOf(game: GameInfo, values: OptionValues): Preset | undefined {
  return game.presets.find((preset) =>
    Object.entries(completed(game, preset.options)).every(
      ([name, value]) => values[name] === value,
    ),
  );
}

export function describeValue(option: OptionInfo, value: unknown): string {
  if (option.kind === "toggle") return value ? "On" : "Off";
  return option.choices?.find((choice) => choice.value === value)?.label ?? String(value);
}

/** The departures from the standard game, each in a few words. */
export function departures(game: GameInfo, values: OptionValues): string[] {
  return game.options
    .filter(({ name, defaultValue }) => values[name] !== defaultValue)
    .map((option) => {
      const value = values[option.name];
      return value === true ? option.label : `${option.label}: ${describeValue(option, value)}`;
    });
}
