/** A room's code as the server writes it, from one that was typed; undefined if it is none. */
export function normalCode(typed: string): string | undefined {
  const code = typed.replace(/[\s-]/g, "").toUpperCase();
  return /^[A-Z]{6}$/.test(code) ? code : undefined;
}
