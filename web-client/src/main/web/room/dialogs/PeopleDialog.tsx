import { useState } from "preact/hooks";
import { Button, Dialog } from "../../ui";
import {
  isPublic,
  occupantOf,
  presenceOf,
  runsTheMatch,
  seatsFor,
  unattendedSeats,
  useRoom,
} from "../session";
import { HandOverDialog } from "./HandOverDialog";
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
      {(info.spectators.length > 0 || info.admins) && <h3>Watching</h3>}
      {info.admins && (
        <ul class="people">
          {info.admins.map((user) => (
            <Person
              key={user.id}
              user={user}
              presence={isPublic(info) ? "Administrator" : "Administrator, not reading the chat"}
            />
          ))}
        </ul>
      )}
      {watchers.map(({ user, online, request, seats }) => (
        <ul key={user.id} class="people">
          <Person
            user={user}
            presence={request === "asking" ? "Asks to play" : online ? undefined : "Away"}
          />
          {seating && !reseating && seats.length > 0 && (
            <li class="seat-offers halves">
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
