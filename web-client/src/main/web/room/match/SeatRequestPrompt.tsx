import { useState } from "preact/hooks";
import type { SeatInfo, Spectator } from "protocol";
import { isolated, teamOf } from "../../lib";
import { Button, Dialog } from "../../ui";
import { occupantOf, useRoom } from "../session/room";
import { seatsFor } from "../session/seatRequests";
import { Offer } from "./Offer";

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
