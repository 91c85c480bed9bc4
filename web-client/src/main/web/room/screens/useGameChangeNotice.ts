import { useEffect, useRef } from "preact/hooks";
import { announce } from "../../ui/Announcer";
import { toast } from "../../ui/Toasts";
import { isQueued } from "../session/queue";
import type { Room } from "../session/room";

/** Says why the screen has changed, when the room goes on to another game or a turn comes round. */
export function useGameChangeNotice(room: Room): void {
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
