import { useEffect, useRef } from "preact/hooks";

import { isolated } from "../../lib";

import { announce, toast } from "../../ui";
import { askers, asSpectator, isQueued, type Room } from "../session";

/** Tells the viewer of whatever changes their part in the room. */
export function useRoomNotices(room: Room): void {
  useGameChangeNotice(room);
  useSeatRequestNotice(room);
  useHostNotice(room);
  useAdminNotice(room);
}

/** Says when an administrator has come to watch, since they arrive without an invitation. */
function useAdminNotice({ info }: Room): void {
  const told = useRef(new Set<string>());
  useEffect(() => {
    for (const { id, name } of info.admins ?? []) {
      if (!told.current.has(id)) toast(`${isolated(name)}, an administrator, is watching.`);
      told.current.add(id);
    }
  }, [info.admins]);
}

/** Says why the screen has changed, when the room goes on to another game or a turn comes round. */
function useGameChangeNotice(room: Room): void {
  const now = { game: room.game.id, seated: !!room.mySeat, queued: isQueued(room) };
  const last = useRef(now);
  useEffect(() => {
    const before = last.current;
    last.current = now;
    const moved = before.game !== now.game ? `On to ${room.game.name}.` : undefined;
    // The host chose the game, and can see as much.
    if (moved && room.isHost) announce(moved);
    const lines = [
      !room.isHost && moved,
      before.queued && now.seated && "You have a seat now.",
      before.seated && now.queued && "You sit this one out, and keep a place in the queue.",
    ].filter(Boolean);
    if (lines.length > 0) toast(lines.join(" "));
  }, [now.game, now.seated, now.queued]);
}

/** Tells the host of a new request to play, and whoever asked of a refusal. */
function useSeatRequestNotice(room: Room): void {
  const latest = askers(room).at(-1)?.user;
  useEffect(() => {
    if (latest) toast(`${isolated(latest.name)} asks to play.`);
  }, [latest?.id]);

  const mine = asSpectator(room)?.request;
  const before = useRef(mine);
  useEffect(() => {
    if (before.current === "asking" && mine === "declined") {
      toast("The host says not this game. You are in the queue for the next.");
    }
    before.current = mine;
  }, [mine]);
}

/** Says when the viewer is lent the role of host, and when it goes back. */
function useHostNotice({ info, isHost }: Room): void {
  const standingIn = isHost && !!info.hostFor;
  const was = useRef(false);
  useEffect(() => {
    if (standingIn) toast("The host is away, so you are host until they return.");
    else if (was.current && !info.hostFor && !isHost) toast("The host is back.");
    was.current = standingIn;
  }, [standingIn]);
}
