import { useLayoutEffect } from "preact/hooks";
import { recall, remember, useStore } from "../../lib";
import { muted, type RoomSession } from "../session";

const KEY = "chatRead";
const TABLES_KEPT = 200;

/** Tables by id, each with the number of the last line that this device showed. */
type Marks = [string, number][];

/** Notes, while the chat is on the screen, how far it has been read. */
export function useReadMark(session: RoomSession): void {
  const last = useStore(session.chatLog.lines).at(-1)?.number;
  useLayoutEffect(() => {
    if (last === undefined) return;
    const others = (recall<Marks>(KEY) ?? []).filter(([table]) => table !== session.id);
    remember(KEY, [...others, [session.id, last]].slice(-TABLES_KEPT));
  }, [session.id, last]);
}

/** Counts what others have said since this person last read the chat, or wrote in it. */
export function useUnreadCount(session: RoomSession): number {
  const lines = useStore(session.chatLog.lines);
  const silenced = useStore(muted);
  const read = Math.max(
    recall<Marks>(KEY)?.find(([table]) => table === session.id)?.[1] ?? -1,
    ...lines.flatMap(({ from, number }) => (from.id === session.user.id ? number : [])),
  );
  return lines.filter(({ from, number }) => number > read && !silenced.includes(from.id)).length;
}
