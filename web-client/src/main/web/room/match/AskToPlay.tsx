import type { ComponentChildren } from "preact";
import { runsTheMatch, useRoom } from "../session/room";
import { asSpectator, mayAsk } from "../session/seatRequests";
import { Offer } from "./Offer";

/** A spectator's way into a match under way, if there is one; otherwise its children. */
export function AskToPlay({ children }: { children: ComponentChildren }) {
  const room = useRoom();
  const { info, isHost, session, act } = room;
  const me = asSpectator(room);
  const request = me?.request;
  const former = info.seats.find(({ seat }) => seat === me?.formerSeat);
  if (me && former?.user && (isHost || !mayAsk(room))) {
    const message = (
      <>
        <bdi>{former.user.name}</bdi> has your seat
      </>
    );
    if (!runsTheMatch(room))
      return (
        <p class="offer row">
          <span>{message}</span>
        </p>
      );
    return (
      <Offer
        action="Take it back"
        onAccept={() => act({ type: "room.handOver", seat: former.seat, user: me.user.id })}
      >
        {message}
      </Offer>
    );
  }
  // The host needs no permission, and nor does someone going back to their own seat.
  const open =
    info.seats.find(({ bot, playedBy }) => bot && playedBy?.id === session.user.id) ??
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
