import { useRoom } from "parlor/kit";
import { useRef } from "preact/hooks";
import { Seating } from "../seating";

/** The seating of this match. Seats may change hands once it is over, but its result may not. */
export function useMatchSeating(mine: number | undefined): Seating {
  const { info } = useRoom();
  const occupants = useRef(info.seats);
  if (info.status === "playing") occupants.current = info.seats;
  return new Seating(occupants.current, mine);
}
