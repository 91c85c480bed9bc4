import type { User } from "protocol";

/** The same for names that differ only in case, width, accents or what cannot be seen. */
function keyOf({ name }: User): string {
  return name
    .normalize("NFKD")
    .replace(/[\u0300-\u036f\p{Cf}]/gu, "")
    .toLowerCase();
}

/** Tests whether several of these people go by someone's name. */
export function namesakesAmong(people: User[]): (user: User) => boolean {
  const counts = new Map<string, number>();
  for (const key of people.map(keyOf)) counts.set(key, (counts.get(key) ?? 0) + 1);
  return (user) => (counts.get(keyOf(user)) ?? 0) > 1;
}
