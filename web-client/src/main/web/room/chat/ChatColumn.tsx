import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useScaledMediaQuery } from "../../browser/textSize";
import { useStore } from "../../lib";
import { IconButton } from "../../ui";
import { isAsked, muted, type RoomSession, useRoom } from "../session";
import { Chat } from "./Chat";

/** The chat's place beside the table. */
export interface Column {
  fits: boolean;
  open: boolean;
  /** Whether the viewer opened it, as opposed to someone's words. */
  wanted: boolean;
  /** Whether it would open at once if someone spoke. */
  ready: boolean;
  choose(open: boolean): void;
}

/**
 * The column stays folded until someone speaks. Opening it moves the table, so it waits for the end
 * of the viewer's turn. Once they have opened or folded it themselves, it stays as they left it.
 */
export function useChatColumn(session: RoomSession, allowed: boolean): Column {
  const fits = useScaledMediaQuery("(min-width: 68rem) and (min-height: 32rem)") && allowed;
  const silenced = useStore(muted);
  const spoken = useStore(session.chatLog.lines).some(({ from }) => !silenced.includes(from.id));
  const inTurn = isAsked(useStore(session.view)?.you);
  const [chosen, choose] = useState<boolean>();
  const due = useRef(false);
  due.current ||= spoken && !inTurn;
  return {
    fits,
    open: fits && (chosen ?? due.current),
    wanted: !!chosen,
    ready: fits && chosen === undefined && !inTurn,
    choose,
  };
}

export function ChatColumn({ column: { wanted, choose } }: { column: Column }) {
  const { session } = useRoom();
  const element = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    if (wanted) element.current?.querySelector("input")?.focus();
  }, [wanted]);
  const fold = () => {
    choose(false);
    document.getElementById("chat-button")?.focus();
  };
  return (
    <aside ref={element} class="chat-column panel">
      <div class="row">
        <h2 class="grow">Table talk</h2>
        <IconButton icon="forward" label="Fold the chat away" onClick={fold} />
      </div>
      <Chat session={session} />
    </aside>
  );
}
