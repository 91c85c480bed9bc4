import type { InviteEnded, RoomCreate, RoomSummary, User } from "protocol";
import { play } from "../browser/audio";
import { navigate, path } from "../browser/router";

import { dayAndTime, remember, Store } from "../lib";
import { api, connection } from "../net";
import { toast, toastRefusal } from "../ui";
import { gameName } from "./catalog";
import { distinctName } from "./contacts";

import { onUserChange } from "./session";

export interface Invite {
  id: string;
  /** Whether it is ours to answer, rather than ours to cancel. */
  received: boolean;
  friend: User;
  game: string;
  /** Its table, if it is ours and has one. */
  room?: string;
  turnHours?: number;
  startsAt?: number;
  /** Until when its sender waits at their screen, by `performance.now()`, since the device's clock may be wrong. */
  freshUntil: number;
}

/** As long as the server takes the sender to be waiting. */
const FRESH_MILLIS = 2 * 60_000;

export function isFresh({ freshUntil }: Invite): boolean {
  return performance.now() < freshUntil;
}

/** When the game would be, unless that is now. */
export function whenInvitedFor({ startsAt, turnHours }: Invite): string | undefined {
  return startsAt
    ? dayAndTime.format(startsAt)
    : turnHours
      ? `Daily, ${turnHours} hours a move`
      : undefined;
}

/** The open invites, the same in every tab. */
export const invites = new Store<Invite[]>([]);

/** This tab follows these to their room even from the background, and says if they fall through. */
const sentFromHere = new Set<string>();

/** Those seen open whose ending has yet to be heard, on this socket or a later one. */
const unended = new Map<string, Invite>();

/** Whether this tab shows a match that the person is playing. */
export const inPlay = new Store(false);

export function watchInvites(): void {
  onUserChange(() => {
    invites.set([]);
    unended.clear();
  });
  // A new socket is told again of each one still open, and of how the others lately ended.
  connection.opened.subscribe(() => invites.set([]));
  connection.messages.subscribe((message) => {
    if (message.type === "invite.ended") end(message);
    if (message.type !== "invite.received" && message.type !== "invite.sent") return;

    const received = message.type === "invite.received";
    const { invite: id, game, remainingMillis, lasting } = message;
    const friend = received ? message.from : message.to;
    const freshFor = lasting
      ? lasting.startsAt
        ? 0
        : FRESH_MILLIS - lasting.ageMillis
      : remainingMillis;
    const invite = {
      ...lasting,
      id,
      received,
      friend,
      game,
      freshUntil: performance.now() + freshFor,
    };
    const isNew = !unended.has(id);
    unended.set(id, invite);
    invites.set([...invites.value.filter((open) => open.id !== id), invite]);
    if (!received || !isNew || (lasting && lasting.ageMillis > FRESH_MILLIS)) return;
    play("invite");
    // A banner says so, except from under a dialog, or at a table for a game that is not now.
    if (
      document.querySelector("dialog[open]") ||
      (!isFresh(invite) && path.value.startsWith("/r/"))
    ) {
      toast(`${distinctName(friend)} invites you to ${gameName(game)}`);
    }
  });
}

function end({ invite: id, outcome, room }: InviteEnded): void {
  const invite = unended.get(id);
  if (!invite) return;
  unended.delete(id);
  removeInvite(id);
  const name = distinctName(invite.friend);
  const game = gameName(invite.game);
  if (invite.received) {
    if (outcome === "expired") toast(`You missed ${name}'s invite to ${game}`);
  } else if (outcome === "declined") {
    toast(`${name} declined your invite to ${game}`);
  } else if (outcome === "expired") {
    toast(`${name} didn't answer your invite to ${game}`);
  } else if (outcome === "cancelled") {
    if (sentFromHere.has(id)) toast(`Your invite to ${name} for ${game} is no longer open`);
  } else if (
    room &&
    path.value !== `/r/${room}` &&
    (inPlay.value || !isFresh(invite) || invite.turnHours)
  ) {
    toast(`${name} accepted your invite to ${game}. The table is on your home page.`);
    connection.requestOnce({ type: "room.detach", room }).catch(toastRefusal);
  } else if (room) {
    toast(`${name} accepted your invite to ${game}`);
    if (sentFromHere.has(id) || !document.hidden) goTo(room);
  }
}

function goTo(room: string): void {
  // The room has already placed us, among the spectators if its seats had gone.
  remember("watching", room);
  if (path.value !== `/r/${room}`) navigate(`/r/${room}`);
}

/** What is being sent, answered or cancelled just now. */
const underWay = new Set<string>();

/** Does nothing while the same is under way, since a second tap could only be refused. */
async function once(key: string, action: () => Promise<unknown>): Promise<void> {
  if (underWay.has(key)) return;
  underWay.add(key);
  await action().catch(toastRefusal);
  underWay.delete(key);
}

/** An ack can come before `invite.ended`, and must leave no button to tap again. */
function removeInvite(id: string): void {
  invites.set(invites.value.filter((open) => open.id !== id));
}

/** Invites a friend to a new table, or to the one with this code. */
export function sendInvite(friend: User, game: string, room?: string): Promise<void> {
  return once(`${friend.id} ${game}`, async () => {
    const ack = await connection.request({
      type: "invite.send",
      to: friend.id,
      game,
      room,
      lasting: true,
    });
    if (ack.invite) sentFromHere.add(ack.invite);
    // They had just invited us to the same game.
    if (ack.room) goTo(ack.room);
  });
}

/** Makes a table, goes to it, and invites all of these friends. */
export async function inviteToNewTable(
  friends: User[],
  table: Omit<RoomCreate, "type" | "id">,
): Promise<void> {
  const { room } = await connection.request({ type: "room.create", ...table });
  navigate(`/r/${room}`);
  await Promise.all(friends.map((friend) => sendInvite(friend, table.game, room)));
}

async function answer(id: string, accept: boolean): Promise<void> {
  const { room } = await connection.request({ type: "invite.answer", invite: id, accept });
  removeInvite(id);
  if (room) goTo(room);
}

export function answerInvite({ id }: Invite, accept: boolean): Promise<void> {
  return once(id, () => answer(id, accept));
}

/** Accepts, unless that would take the person from a match, which `ask` is then given. */
export function acceptUnlessPlaying({ id }: Invite, ask: (match: RoomSummary) => void): void {
  once(id, async () => {
    const match = await matchInPlay();
    if (match) ask(match);
    else await answer(id, true);
  });
}

export function cancelInvite({ id }: Invite): void {
  sentFromHere.delete(id);
  once(id, async () => {
    await connection.request({ type: "invite.cancel", invite: id });
    removeInvite(id);
  });
}

/**
 * The match, on any of the person's devices, that they would most mind leaving. One played alone
 * and not open here is paused already.
 */
async function matchInPlay(): Promise<RoomSummary | undefined> {
  const playing = (await api.myRooms()).items.filter(
    ({ status, turnHours }) => status === "playing" && !turnHours,
  );
  return (
    playing.find(({ rated }) => rated) ??
    playing.find(({ room }) => path.value.toUpperCase() === `/R/${room}`) ??
    playing.find(({ players }) => players.length > 1)
  );
}
