import { useState } from "preact/hooks";
import type { Page } from "protocol";
import { toastRefusal } from "../ui/Toasts";
import { useLoaded } from "./useLoaded";

/** A list that is loaded a page at a time. `more` is absent at its end. */
export function usePages<Item>(load: (cursor?: string) => Promise<Page<Item>>) {
  const { value: first, refusal, reload } = useLoaded(() => load());
  const [later, setLater] = useState<Page<Item>[]>([]);
  const [fetching, setFetching] = useState(false);
  const pages = first && [first, ...later];
  const cursor = pages?.at(-1)?.next;

  async function more() {
    if (fetching) return;
    setFetching(true);
    await load(cursor).then((page) => setLater([...later, page]), toastRefusal);
    setFetching(false);
  }

  const items = pages?.flatMap((page) => page.items);
  return { items, refusal, reload, fetching, more: cursor ? more : undefined };
}
