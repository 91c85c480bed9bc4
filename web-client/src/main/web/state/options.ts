import type { GameInfo, OptionInfo, Preset } from "protocol";
import { recall, remember } from "../lib";
import { Refusal } from "../net";
import type { GameModule } from "./GameModule";
import { choosesSize } from "./tableSizes";

export type OptionValues = Record<string, unknown>;

/** Begins the value of a pack option that chooses one of the host's own. */
const OWN_PACK = "mine:";

/** As much of a game as its options need. */
export type Configurable = GameInfo & Pick<GameModule, "firstOptions" | "adaptOption">;

/** Whether it chooses what to play with, which no preset changes. */
export function choosesContent({ pack, kind }: OptionInfo): boolean {
  return !!pack || kind === "categories";
}

export function optionsFor(game: Configurable, values: OptionValues): OptionInfo[] {
  return game.options.map((option) => game.adaptOption?.(option, values) ?? option);
}

function isOwnPack(value: unknown): value is string {
  return typeof value === "string" && value.startsWith(OWN_PACK);
}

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
export function lastOptions(game: Configurable): OptionValues {
  return completed(game, { ...game.firstOptions, ...recall<OptionValues>(`options.${game.id}`) });
}

/** The same, with the pack that the address names, as a link from the pack's own page does. */
export function offeredOptions(game: Configurable): OptionValues {
  const option = game.options.find(({ pack }) => pack);
  const pack = new URLSearchParams(location.search).get("pack");
  return completed(game, { ...lastOptions(game), ...(option && pack && { [option.name]: pack }) });
}

/** Leaves out own packs and categories, which may be gone by the next game. */
export function rememberOptions({ id, options }: GameInfo, values: OptionValues): void {
  const lasting = options
    .filter(({ name, kind }) => kind !== "categories" && !isOwnPack(values[name]))
    .map(({ name }) => [name, values[name]]);
  remember(`options.${id}`, Object.fromEntries(lasting));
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
  { kind, pack, choices = [], min = 0, max = 0 }: OptionInfo,
  value: unknown,
): boolean {
  switch (kind) {
    case "toggle":
      return typeof value === "boolean";
    case "choice":
      return choices.some((choice) => choice.value === value) || (!!pack && isOwnPack(value));
    case "categories":
      return typeof value === "string";
    case "number":
      return typeof value === "number" && Number.isInteger(value) && value >= min && value <= max;
  }
}

export function presetOf(game: GameInfo, values: OptionValues): Preset | undefined {
  return game.presets.find((preset) =>
    Object.entries(adopting(game, preset, values)).every(([name, value]) => values[name] === value),
  );
}

/** A preset's rules, with the content and the seats that are already chosen. */
export function adopting(game: GameInfo, preset: Preset, values: OptionValues): OptionValues {
  const kept = game.options
    .filter((option) => choosesContent(option) || choosesSize(game, option))
    .map(({ name }) => [name, values[name]]);
  return { ...completed(game, preset.options), ...Object.fromEntries(kept) };
}

export function describeValue(option: OptionInfo, value: unknown): string {
  if (option.kind === "toggle") return value ? "On" : "Off";
  if (option.kind === "categories") return String(value).split("|").join(", ") || "All";
  if (isOwnPack(value)) return value.slice(OWN_PACK.length);
  return option.choices?.find((choice) => choice.value === value)?.label ?? String(value);
}

/** The departures from the standard game, each in a few words. */
export function departures(game: Configurable, values: OptionValues): string[] {
  return optionsFor(game, values)
    .filter(({ name, defaultValue }) => values[name] !== defaultValue)
    .map((option) => {
      const value = values[option.name];
      return value === true ? option.label : `${option.label}: ${describeValue(option, value)}`;
    });
}
