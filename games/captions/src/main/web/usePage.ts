import { useEffect, useState } from "preact/hooks";

/** More captions than this would be too small to read from a sofa. */
const MOST = 6;

/** All of the items, or with `millis` a few at a time in turn, since nobody can scroll a TV. */
export function usePage<Item>(items: Item[], millis: number | undefined): Item[] {
  const [turn, setTurn] = useState(0);
  const pages = millis ? Math.max(1, Math.ceil(items.length / MOST)) : 1;
  useEffect(() => {
    if (pages === 1) return;
    const timer = setInterval(() => setTurn((before) => before + 1), millis);
    return () => clearInterval(timer);
  }, [pages, millis]);
  const size = Math.ceil(items.length / pages);
  return items.slice((turn % pages) * size, ((turn % pages) + 1) * size);
}
