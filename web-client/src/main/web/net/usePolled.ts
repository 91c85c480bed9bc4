import { useEffect } from "preact/hooks";
import { useLoaded } from "./useLoaded";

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
