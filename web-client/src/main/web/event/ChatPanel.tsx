import { Chat } from "../room/chat/Chat";
import { useEvent } from "./event";
export function ChatPanel() {
  return (
    <section class="event-chat panel" aria-label="Event chat">
      <h2>Event chat</h2>
      <Chat session={useEvent().session} />
    </section>
  );
}
