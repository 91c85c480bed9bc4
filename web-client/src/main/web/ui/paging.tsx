import { useState } from "preact/hooks";
import type { Page } from "protocol";
import { useHistoryState } from "../browser/historyState";
import { useLoaded } from "../net";
import { Button } from "./Button";
import { Spinner } from "./Icon";
import { toastRefusal } from "./Toasts";

type Load<Item> = (cursor?: string) => Promise<Page<Item>>;

/**
 * A list that is loaded a page at a time. `more` is absent at its end. Coming back to it loads as
 * many pages as it was left with.
 */
export function usePages<Item>(load: Load<Item>) {
  const [count, setCount] = useHistoryState("pages", 1);
  const { value: first, refusal, reload } = useLoaded(() => loadSeveral(load, count));
  const [later, setLater] = useState<Page<Item>[]>([]);
  const [fetching, setFetching] = useState(false);
  const pages = first && [...first, ...later];
  const cursor = pages?.at(-1)?.next;

  async function more() {
    if (fetching) return;
    setFetching(true);
    setCount((pages?.length ?? 0) + 1);
    await load(cursor).then((page) => setLater([...later, page]), toastRefusal);
    setFetching(false);
  }

  const items = pages?.flatMap((page) => page.items);
  return { items, refusal, reload, fetching, more: cursor ? more : undefined };
}

async function loadSeveral<Item>(load: Load<Item>, count: number): Promise<Page<Item>[]> {
  const pages: Page<Item>[] = [];
  do pages.push(await load(pages.at(-1)?.next));
  while (pages.length < count && pages.at(-1)?.next);
  return pages;
}

/** The button under a list from `usePages`, for as long as there is more of it. */
export function ShowMore(props: { label: string; fetching: boolean; more?(): void }) {
  const { label, fetching, more } = props;
  if (!more) return null;
  return (
    <Button aria-busy={fetching} onClick={more}>
      {fetching && <Spinner />} {label}
    </Button>
  );
}
