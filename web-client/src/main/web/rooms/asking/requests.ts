import type { SeatRequest, User } from "protocol";
import { type Room, runsTheMatch, unattendedSeats } from "../room";

/** Those who are here and waiting for the viewer, as host, to answer their request to play. */
export function askers(room: Room): User[] {
  if (!runsTheMatch(room) || unattendedSeats(room.info).length === 0) return [];
  return room.info.spectators.flatMap(({ user, online, request }) =>
    online && request === "asking" ? [user] : [],
  );
}

export function myRequest({ info, attendance }: Room): SeatRequest | undefined {
  return info.spectators.find(({ user }) => user.id === attendance.user.id)?.request;
}

/** Whether the match under way has a seat that the host could give the viewer. */
export function mayAsk({ info, game, attendance, mySeat }: Room): boolean {
  if (mySeat || attendance.onTv || game.peopleOnly || info.quick || info.rated) return false;
  return info.status === "playing" && unattendedSeats(info).length > 0;
}
