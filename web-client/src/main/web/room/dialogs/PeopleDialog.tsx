import { useState } from "preact/hooks";
import type { SeatInfo } from "protocol";
import { Avatar, Button, Dialog } from "../../ui";
import {
  occupantOf,
  presenceOf,
  runsTheMatch,
  seatsFor,
  unattendedSeats,
  useRoom,
} from "../session";
import { Person } from "./Person";

/** Who is here, with the host's powers over each  and the seats that a spectator could be given. */
export function PeopleDialog({ onClose }: { onClose(): void }) {
  const room = useRoom();
  const { info, game, act } = room;
  const seating = runsTheMatch(room);
  const [handing, setHanding] = useState<number>();
  const taken = info.seats.filter(occupantOf);
  const watchers = info.spectators.map((one) => ({ ...one, seats: seatsFor(one, info) }));
  const reseating = seating && game.seatsLatecomers && info.status === "playing";
  const tvs = [...new Map(info.tvs?.map((user) => [user.id, user])).values()];
  const handed = unattendedSeats(info).find(({ seat }) => seat === handing);
  return (
    <Dialog title="People" onClose={onClose}>
      <ul class="people" aria-label="Players">
        {taken.map((seat) => (
          <Person key={seat.seat} user={seat.user} bot={seat.bot} presence={presenceOf(seat)}>
            {reseating && !seat.online && (
              <Button small onClick={() => setHanding(seat.seat)}>
                Hand over
              </Button>
            )}
          </Person>
        ))}
      </ul>
      {info.spectators.length > 0 && <h3>Watching</h3>}
      {watchers.map(({ user, online, request, seats }) => (
        <ul key={user.id} class="people">
          <Person
            user={user}
            presence={online ? (request === "asking" ? "Asks to play" : undefined) : "Away"}
          />
          {seating && !reseating && seats.length > 0 && (
            <li class="seat-offers">
              <small class="muted">Give them the seat of</small>
              {seats.map((seat) => (
                <Button
                  key={seat.seat}
                  small
                  aria-label={`Give ${user.name} the seat of ${occupantOf(seat)}`}
                  onClick={() => act({ type: "room.handOver", seat: seat.seat, user: user.id })}
                >
                  <bdi class="clipped">{occupantOf(seat)}</bdi>
                </Button>
              ))}
            </li>
          )}
        </ul>
      ))}
      {tvs.length > 0 && (
        <>
          <h3>Showing it on a TV</h3>
          <ul class="people">
            {tvs.map((user) => (
              <Person key={user.id} user={user} />
            ))}
          </ul>
        </>
      )}
      {handed && (
        <HandOverDialog seat={handed} onDone={onClose} onClose={() => setHanding(undefined)} />
      )}
    </Dialog>
  );
}

/** For a player who came back on another device, and so was seated as somebody new. */
function HandOverDialog(props: { seat: SeatInfo; onDone(): void; onClose(): void }) {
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
        {here.map(({ id, name, avatar }) => (
          <li key={id} class="row">
            <Avatar user={{ name, avatar }} />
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
