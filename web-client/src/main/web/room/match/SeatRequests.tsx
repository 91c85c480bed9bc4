import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { SeatInfo, Spectator } from "protocol";
import { isolated, teamOf } from "../../lib";
import { Button, Dialog } from "../../ui";
import { asSpectator, mayAsk, occupantOf, runsTheMatch, seatsFor, useRoom } from "../session";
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
    if (!runsTheMatch(room)) return <Offer>{message}</Offer>;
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

/** The host's answer to someone who asks to play in the match under way. */
export function SeatRequestPrompt({ asker }: { asker: Spectator }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Offer action="Answer" onAccept={() => setOpen(true)}>
        <bdi>{asker.user.name}</bdi> asks to play
      </Offer>
      {open && <SeatChoice asker={asker} onClose={() => setOpen(false)} />}
    </>
  );
}

function SeatChoice({ asker, onClose }: { asker: Spectator; onClose(): void }) {
  const { info, game, mySeat, act } = useRoom();
  const describe = ({ seat, user }: SeatInfo) => {
    const who = user ? "away" : "bot";
    if (!mySeat || !game.partnerships) return who;
    return `${who}, ${teamOf(seat) === teamOf(mySeat.seat) ? "your partner" : "opponent"}`;
  };
  return (
    <Dialog title={`${isolated(asker.user.name)} asks to play`} onClose={onClose}>
      <p class="muted">
        Whose place should they take? They get that {game.cardGame ? "hand" : "seat"} as it stands.
      </p>
      <div class="stack">
        {seatsFor(asker, info).map((seat) => (
          <Button
            key={seat.seat}
            onClick={() => act({ type: "room.handOver", seat: seat.seat, user: asker.user.id })}
          >
            <span class="clipped">
              <bdi>{occupantOf(seat)}</bdi> ({describe(seat)})
            </span>
          </Button>
        ))}
        <Button kind="quiet" onClick={() => act({ type: "room.decline", user: asker.user.id })}>
          Not this game
        </Button>
      </div>
    </Dialog>
  );
}
