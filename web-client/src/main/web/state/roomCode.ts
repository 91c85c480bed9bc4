/** A room's code as the server writes it, from one that was typed; undefined if it is none. */
export function normalCode(typed: string): string | undefined {
  const code = typed
    .normalize("NFKD")
    .replace(/[\s\p{Pd}\p{Mn}]/gu, "")
    .toUpperCase();
  return /^[A-Z0-9]{3,16}$/.test(code) ? code : undefined;
}
