import type { SeatInfo } from "protocol";
import { Avatar, Button, Dialog } from "../../ui";
import { occupantOf, useRoom } from "../session";

/** For a player who came back on another device, and so was seated as somebody new. */
export function HandOverDialog(props: { seat: SeatInfo; onDone(): void; onClose(): void }) {
  const { seat, onDone, onClose } = props;
  const { info, act } = useRoom();
  const here = [...info.spectators, ...info.seats.slice().reverse()].flatMap(({ user, online }) =>
    user && online && user.id !== info.host ? [user] : [],
  );
  return (
    <Dialog title={`Who is ${occupantOf(seat)} now?`} onClose={onClose}>
      <p class="muted">
        If they are back on another device, and have not scored there, they can have this seat and
        its score again.
      </p>
      {here.length === 0 && <p>Nobody else is here yet.</p>}
      <ul class="people">
        {here.map(({ id, name, avatar, bot }) => (
          <li key={id} class="row">
            <Avatar user={{ name, avatar, bot }} />
            <bdi class="clipped grow">{name}</bdi>
            <Button
              small
              aria-label={`Give ${name} the seat of ${occupantOf(seat)}`}
              onClick={() => act({ type: "room.handOver", seat: seat.seat, user: id }).then(onDone)}
            >
              Give seat
            </Button>
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
