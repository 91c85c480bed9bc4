import { type ComponentChildren, createContext } from "preact";
import { useContext } from "preact/hooks";
import type { BotLevel, RoomInfo, SeatInfo } from "protocol";
import { Refusal } from "../../net";
import type { Move, SeatView } from "../../net/wire";
import type { Game, GameScreens } from "../../state";
import { accountStatus, termsOf } from "../../state";
import { toast } from "../../ui";
import type { RoomRequest, RoomSession } from "./RoomSession";

/** The room that a component is drawn in. `M` is the moves of its game. */
export interface Room<M extends Move = Move> {
  session: RoomSession<M>;
  info: RoomInfo;
  game: Game & GameScreens;
  /** Absent for a spectator. */
  mySeat?: SeatInfo;
  isHost: boolean;
  /** Sends a request and says whether it was accepted. A refusal is shown to the person. */
  act(request: RoomRequest<M>): Promise<boolean>;
  /** The same, for the answer to the question at this step. */
  move(step: number, move: M): Promise<boolean>;
  /** After a match, switches between its result and the lobby. */
  showLobby(shown: boolean): void;
}

export type RoomProps = Pick<Room, "session" | "info" | "game">;

export const PAUSED = "Paused until the server can save moves again";

export function roomOf(props: RoomProps, showLobby: Room["showLobby"]): Room {
  const { session, info } = props;
  return {
    ...props,
    mySeat: session.seat,
    isHost: info.host === session.user.id,
    act: (request) => actIn(session, request),
    move: (step, move) => actIn(session, { type: "room.move", step, move }),
    showLobby,
  };
}

/** Everyone whose avatar the room may draw. */
export function peopleIn({ seats, spectators }: RoomInfo) {
  return [
    ...[...seats, ...spectators].map(({ user }) => user),
    ...seats.map(({ playedBy }) => playedBy),
  ];
}

export const RoomContext = createContext<Room | undefined>(undefined);

/** What an event adds to the page of one of its tables. */
export interface AroundTable {
  /** The header's button for the rest of the event. */
  tool: ComponentChildren;
  /** Asks a player whether to withdraw from the event; absent for one who only watches. */
  withdraw: ((close: () => void) => ComponentChildren) | undefined;
  /** Goes from the table to the event's own page. */
  leave(): void;
}

export const AroundTableContext = createContext<AroundTable | undefined>(undefined);

export function useRoom<M extends Move = Move>(): Room<M> {
  const room = useContext(RoomContext);
  if (!room) throw new Error("useRoom needs a room around it");
  return room;
}

export async function actIn(session: RoomSession, request: RoomRequest): Promise<boolean> {
  try {
    await session.request(request);
    return true;
  } catch (caught) {
    const refusal = Refusal.from(caught);
    const { mute } = accountStatus.value;
    if (refusal.code === "muted" && mute) toast(`You have been muted. ${termsOf(mute)}`);
    // The question was answered in another tab or by the clock, as the next view shows.
    else if (refusal.code !== "stale_step") toast(refusal.message);
    return false;
  }
}

export function occupantOf(seat: SeatInfo | undefined): string | undefined {
  return seat?.user?.name ?? seat?.bot;
}

export const BOT_LEVEL_NAMES: Record<BotLevel, string> = {
  expert: "Expert",
  basic: "Basic",
  gentle: "Gentle",
};

/** What is worth saying about a seat's occupant, if anything. */
export function presenceOf({ user, bot, botLevel, online, standIn }: SeatInfo): string | undefined {
  if (!user)
    return bot && (botLevel && botLevel !== "expert" ? `${BOT_LEVEL_NAMES[botLevel]} bot` : "Bot");
  if (standIn) return "Bot playing";
  return online ? undefined : "Away";
}

/** The name that a seat goes by in the match, which outlasts its player's leaving. */
export function playerNameOf(seat: SeatInfo | undefined): string {
  return seat?.playedBy?.name ?? occupantOf(seat) ?? "Somebody";
}

/** The seat that a spectator could take. In a match, it is their old one or one never played. */
export function freeSeatFor({ session, info, game, mySeat }: Room): number | undefined {
  if (mySeat || session.onlyLooks || info.partOf) return undefined;
  const free = info.seats.filter((seat) => !occupantOf(seat));
  if (info.status !== "playing") return free[0]?.seat;
  if (!game.seatsLatecomers) return undefined;
  const own = free.find(({ playedBy }) => playedBy?.id === session.user.id);
  return (own ?? free.find(({ playedBy }) => !playedBy))?.seat;
}

/** How many players a table starts with. A quick table wants two players even in a game for one. */
export function playersWanted({ info, game }: Room): number {
  return Math.max(info.minPlayers ?? game.minPlayers, info.quick ? 2 : 1);
}

/** How many more people must sit down before the game can start. */
export function playersMissing(room: Room): number {
  const { info, game } = room;
  const seated = info.seats.filter(occupantOf).length;
  return game.peopleOnly ? Math.max(0, playersWanted(room) - seated) : 0;
}

/** The host starts a match. A player may start a rematch of two, or any if the host is away. */
export function mayStart({ info, isHost, mySeat }: Room): boolean {
  const hostIsHere = !!info.turnHours || !!hostOf(info)?.online;
  return (
    isHost || (info.status === "finished" && !!mySeat && (!hostIsHere || info.seats.length === 2))
  );
}

/** Whether strangers can find the table and walk in. */
export function isPublic({ quick, listed, hasPassword }: RoomInfo): boolean {
  return !!quick || (!!listed && !hasPassword);
}

export function isPlayingRated({ status, rated }: RoomInfo): boolean {
  return status === "playing" && !!rated;
}

/** Whether the viewer is host in their own right, and not just standing in. */
export function ownsTheTable({ info, isHost }: Room): boolean {
  return isHost && !info.hostFor;
}

/** Whether the viewer may end the match or change who plays it. */
export function runsTheMatch({ info, isHost, mySeat }: Room): boolean {
  if (info.status !== "playing") return isHost;
  return isHost && !info.rated && (!info.hostFor || !!mySeat);
}

/** The seats of bots and of players who are offline, which the host can give to someone else. */
export function unattendedSeats({ seats, status, turnHours }: RoomInfo): SeatInfo[] {
  const keepsSeats = status === "playing" && !!turnHours;
  return seats.filter((seat) => seat.bot || (seat.user && !seat.online && !keepsSeats));
}

export function hostOf({ seats, spectators, host }: RoomInfo) {
  return [...seats, ...spectators].find(({ user }) => user && user.id === host);
}

/** Whether the match is waiting for this seat's move. */
export function isAsked(you: SeatView | undefined): boolean {
  return !!(you?.asked || you?.legal?.length);
}
