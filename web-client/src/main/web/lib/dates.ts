export const when = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });
export const day = new Intl.DateTimeFormat(undefined, { dateStyle: "medium" });

/** "Fri 8 Jan, 20:00". */
export const dayAndTime = new Intl.DateTimeFormat(undefined, {
  weekday: "short",
  day: "numeric",
  month: "short",
  hour: "numeric",
  minute: "2-digit",
});

const MINUTE = 60_000;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;

/** A length of time in its largest fitting unit: "40 min", "23 h", "3 d". */
export function roughly(millis: number): string {
  if (millis >= 4 * DAY) return `${Math.round(millis / DAY)} d`;
  return millis >= HOUR ? `${Math.round(millis / HOUR)} h` : `${Math.ceil(millis / MINUTE)} min`;
}

export function ago(at: number): string {
  const age = Date.now() - at;
  return age < MINUTE ? "Now" : `${roughly(age)} ago`;
}

/** A clock with more than this left shows `roughly` that, and not its seconds. */
export const LONG_CLOCK_MILLIS = 10 * MINUTE;
