export function classes(...names: (string | false | undefined)[]): string {
  return names.filter(Boolean).join(" ");
}

/** "1 trick", "2 tricks". */
export function counted(count: number, noun: string): string {
  return `${figure(count)} ${noun}${count === 1 ? "" : "s"}`;
}

/** A number with a true minus sign. */
export function figure(value: number): string {
  return value < 0 ? `−${-value}` : `${value}`;
}

export function signed(value: number): string {
  return value > 0 ? `+${value}` : figure(value);
}

/** The blocks of Unicode that run from right to left, and the mark that does. */
const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** A name or a message that cannot reorder the string around it, as `<bdi>` does in markup. */
export function isolated(text: string): string {
  return RIGHT_TO_LEFT.test(text) ? `\u2068${text}\u2069` : text;
}

const conjunction = new Intl.ListFormat("en-GB");

/** "Ann, Bo and Cy". */
export function listed(names: string[]): string {
  return conjunction.format(names.map(isolated));
}

/** "You · Host", from whichever of the notes apply. */
export function dotted(...notes: (string | false | undefined)[]): string {
  return notes.filter(Boolean).join(" · ");
}

const ordinals = new Intl.PluralRules("en-GB", { type: "ordinal" });
const SUFFIXES: Partial<Record<Intl.LDMLPluralRule, string>> = { one: "st", two: "nd", few: "rd" };

/** "1st", "22nd". */
export function ordinal(place: number): string {
  return `${place}${SUFFIXES[ordinals.select(place)] ?? "th"}`;
}
