/** What this browser remembers under a key. */
export function recall<T>(key: string): T | undefined {
  return ifAllowed(() => JSON.parse(localStorage.getItem(`parlor.${key}`) ?? "null") ?? undefined);
}

/** Calls back when another tab changes what is kept under a key, or clears everything. */
export function onChangeElsewhere(key: string, changed: () => void): void {
  addEventListener("storage", (event) => {
    if (event.key === null || event.key === `parlor.${key}`) changed();
  });
}

export function remember(key: string, value: unknown): void {
  ifAllowed(() => localStorage.setItem(`parlor.${key}`, JSON.stringify(value)));
}

/** Forgets everything that is kept under a key that begins this way. */
export function forgetAll(prefix: string): void {
  for (const key of ifAllowed(() => Object.keys(localStorage)) ?? []) {
    if (key.startsWith(`parlor.${prefix}`)) ifAllowed(() => localStorage.removeItem(key));
  }
}

export function forget(key: string): void {
  ifAllowed(() => localStorage.removeItem(`parlor.${key}`));
}

/** Private windows may refuse storage. All that is kept is a convenience, so play goes on. */
function ifAllowed<T>(use: () => T): T | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}
