import type { ComponentChildren } from "preact";
import { Offer } from "../Offer";
import { useRoom } from "../room";
import { mayAsk, myRequest } from "./requests";

/** A spectator's way into a match under way, if there is one; otherwise its children. */
export function AskToPlay({ children }: { children: ComponentChildren }) {
  const room = useRoom();
  const { info, isHost, attendance, act } = room;
  const request = myRequest(room);
  // The host needs nobody's leave, and nor does someone going back to their own seat.
  const open =
    info.seats.find(({ bot, playedBy }) => bot && playedBy?.id === attendance.user.id) ??
    (isHost && !info.hostFor && !info.rated ? info.seats.find(({ bot }) => bot) : undefined);
  if (open) {
    return (
      <Offer action="Sit in" onAccept={() => act({ type: "room.sit", seat: open.seat })}>
        You are watching
      </Offer>
    );
  }
  if (!mayAsk(room) || isHost || request === "declined") return <>{children}</>;
  const asking = request === "asking";
  return (
    <Offer
      action={asking ? "Stop asking" : "Ask to play"}
      onAccept={() => act({ type: "room.ask", asking: !asking })}
    >
      {asking ? "Waiting for the host" : "You are watching"}
    </Offer>
  );
}
