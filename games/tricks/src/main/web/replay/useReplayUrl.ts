import { query, setQuery } from "parlor/kit";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Cursor } from "./cursor";

/** Safari throws if the address changes too often, as it would under a held key. */
const SETTLE_MILLIS = 350;

/** What a replay's address asks for. It may lie outside the match. */
interface Address extends Cursor {
  /** The seat whose view is shown; absent with the cards open. */
  seat?: number;
}

/** The replay's state, kept as `?hand=3&move=17&seat=1` without filling the Back button. */
export function useReplayUrl(): [Address, (address: Address) => void] {
  const [asked, setAsked] = useState(() => read(query.value));
  const [moved, setMoved] = useState<Address>();
  useLayoutEffect(
    () =>
      query.changes.subscribe((search) => {
        setAsked(read(search));
        setMoved(undefined);
      }),
    [],
  );
  useLayoutEffect(() => {
    if (!moved) return;
    const { hand, move, seat } = moved;
    const page = location.pathname;
    const timer = setTimeout(() => {
      if (location.pathname === page) setQuery({ hand, move, seat });
    }, SETTLE_MILLIS);
    return () => clearTimeout(timer);
  }, [moved]);
  return [moved ?? asked, setMoved];
}

function read(search: string): Address {
  const given = new URLSearchParams(search);
  const seat = given.get("seat") ?? "";
  return {
    hand: Number(given.get("hand")),
    move: Number(given.get("move")),
    seat: /^\d$/.test(seat) ? Number(seat) : undefined,
  };
}
