import { onChangeElsewhere, recall, remember, Store } from "../../lib";

const KEY = "muted";
const MOST_KEPT = 200;

/** The ids of those whose chat and reactions this device does not show. They are never told. */
export const muted = new Store(stored());
onChangeElsewhere(KEY, () => muted.set(stored()));

export function isMuted(user: string): boolean {
  return muted.value.includes(user);
}

export function setMuted(user: string, on: boolean): void {
  const others = muted.value.filter((other) => other !== user);
  muted.set(on ? [...others, user].slice(-MOST_KEPT) : others);
  remember(KEY, muted.value);
}

function stored(): string[] {
  const kept = recall<unknown>(KEY);
  return Array.isArray(kept) ? kept : [];
}
