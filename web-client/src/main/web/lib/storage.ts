/** What this browser remembers under a key. Private windows may refuse storage altogether. */
export function recall<T>(key: string): T | undefined {
  try {
    return JSON.parse(localStorage.getItem(`parlor.${key}`) ?? "null") ?? undefined;
  } catch {
    return undefined;
  }
}

/** Calls back when another tab changes what is kept under a key, or clears everything. */
export function onChangeElsewhere(key: string, changed: () => void): void {
  addEventListener("storage", (event) => {
    if (event.key === null || event.key === `parlor.${key}`) changed();
  });
}

export function remember(key: string, value: unknown): void {
  try {
    localStorage.setItem(`parlor.${key}`, JSON.stringify(value));
  } catch {
    // Everything kept here is a convenience, so play goes on without it.
  }
}

/** Forgets everything that is kept under a key that begins this way. */
export function forgetAll(prefix: string): void {
  try {
    for (const key of Object.keys(localStorage)) {
      if (key.startsWith(`parlor.${prefix}`)) localStorage.removeItem(key);
    }
  } catch {
    // Nothing can have been kept where storage is refused.
  }
}

export function forget(key: string): void {
  try {
    localStorage.removeItem(`parlor.${key}`);
  } catch {
    // Nothing can have been kept where storage is refused.
  }
}
