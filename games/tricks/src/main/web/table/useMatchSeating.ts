import { useRoom } from "parlor/kit";
import { useRef } from "preact/hooks";
import { Seating } from "../seating";
import type { TrickTable } from "../wire";

/** The seating of this match. Seats may change hands once it is over, but its result may not. */
export function useMatchSeating(table: TrickTable, mine: number | undefined): Seating {
  const { info } = useRoom();
  const occupants = useRef(info.seats);
  if (info.status === "playing") occupants.current = info.seats;
  return new Seating(table, occupants.current, mine);
}
