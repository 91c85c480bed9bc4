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

const conjunction = new Intl.ListFormat("en-GB");

/** "Ann, Bo and Cy". */
export function listed(names: string[]): string {
  return conjunction.format(names);
}
