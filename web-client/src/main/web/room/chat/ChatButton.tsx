import { useEffect, useState } from "preact/hooks";
import { isolated } from "../../lib";
import { markedName } from "../../state";
import { Dialog, IconButton, toast } from "../../ui";
import { useRoom } from "../session";
import { Chat } from "./Chat";
import type { Column } from "./ChatColumn";
import { useUnreadCount } from "./unread";

/** Opens the chat, in its column if that fits and else in a dialog, and counts what is missed. */
export function ChatButton({ column }: { column: Column }) {
  const { session } = useRoom();
  const [inDialog, setInDialog] = useState(false);
  const open = column.fits ? column.open : inDialog;
  const missed = useUnreadCount(session);
  const unread = open ? 0 : missed;

  const heard = open || column.ready;
  useEffect(() => {
    if (heard) return;
    return session.chatLog.said.subscribe(({ from, text }) => {
      if (from.id === session.user.id) return;
      toast(`${markedName(from)}: ${isolated(text)}`);
    });
  }, [session, heard]);

  return (
    <>
      <IconButton
        id="chat-button"
        icon="chat"
        label={unread ? `Chat, ${unread} unread` : "Chat"}
        badge={unread || undefined}
        aria-expanded={column.fits ? open : undefined}
        onClick={() => (column.fits ? column.choose(!open) : setInDialog(true))}
      />
      {open && !column.fits && (
        <Dialog title="Table talk" onClose={() => setInDialog(false)}>
          <Chat session={session} />
        </Dialog>
      )}
    </>
  );
}
