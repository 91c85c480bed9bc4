import { useEffect, useState } from "preact/hooks";
import { Refusal } from "./Refusal";

const RETRY_MILLIS = 3_000;

export interface Reloadable<T> {
  value?: T;
  refusal?: Refusal;
  reload(): void;
}

/** Loads something, again whenever `key` changes, and keeps trying while the server is away. */
export function useLoaded<T>(load: () => Promise<T>, key?: unknown): Reloadable<T> {
  const [loaded, setLoaded] = useState<Omit<Reloadable<T>, "reload">>({});
  const [round, setRound] = useState(0);
  useEffect(() => {
    let wanted = true;
    const attempt = async () => {
      if (!wanted) return;
      try {
        const value = await load();
        if (wanted) setLoaded({ value });
      } catch (caught) {
        const refusal = Refusal.from(caught);
        if (wanted) setLoaded(({ value }) => ({ value, refusal }));
        if (refusal.temporary) setTimeout(attempt, RETRY_MILLIS);
      }
    };
    attempt();
    return () => {
      wanted = false;
    };
  }, [key, round]);
  return { ...loaded, reload: () => setRound((before) => before + 1) };
}

const REFRESH_MILLIS = 5_000;

/** Like `useLoaded`, and loads again a few seconds after each answer while the page is in sight. */
export function usePolled<T>(load: () => Promise<T>, key?: string) {
  const loaded = useLoaded(load, key);
  useEffect(() => {
    if (!loaded.value) return;
    const refresh = () => {
      if (!document.hidden) loaded.reload();
    };
    const timer = setTimeout(refresh, REFRESH_MILLIS);
    document.addEventListener("visibilitychange", refresh);
    return () => {
      clearTimeout(timer);
      document.removeEventListener("visibilitychange", refresh);
    };
  }, [loaded.value]);
  return loaded;
}
