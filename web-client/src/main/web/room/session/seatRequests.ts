import type { RoomInfo, SeatInfo, Spectator } from "protocol";
import { type Room, runsTheMatch, unattendedSeats } from "./room";

/** The seats that the host could give a spectator. Nobody has two in one match. */
export function seatsFor({ formerSeat }: Spectator, info: RoomInfo): SeatInfo[] {
  return unattendedSeats(info).filter(({ seat }) => seat === (formerSeat ?? seat));
}

/** Those who wait for the viewer, as host, to answer their request. At a live table they must be here. */
export function askers(room: Room): Spectator[] {
  if (!runsTheMatch(room)) return [];
  return room.info.spectators.filter(
    (one) =>
      (one.online || !!room.info.turnHours) &&
      one.request === "asking" &&
      seatsFor(one, room.info).length > 0,
  );
}

export function asSpectator({ info, session }: Room): Spectator | undefined {
  if (session.onlyLooks) return undefined;
  return info.spectators.find(({ user }) => user.id === session.user.id);
}

/** Whether the match under way has a seat that the host could give the viewer. */
export function mayAsk(room: Room): boolean {
  const { info, game } = room;
  const me = asSpectator(room);
  if (!me || game.peopleOnly || info.quick || info.rated) return false;
  return info.status === "playing" && seatsFor(me, info).length > 0;
}
