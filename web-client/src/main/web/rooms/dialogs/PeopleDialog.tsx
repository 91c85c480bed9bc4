import { useState } from "preact/hooks";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { occupantOf, presenceOf, useRoom } from "../room";
import { HandOverDialog } from "./HandOverDialog";
import { Person } from "./Person";

/** Who is here, with the host's powers over each and the seats a spectator could take. */
export function PeopleDialog({ onClose }: { onClose(): void }) {
  const { info, game, isHost, mySeat, act } = useRoom();
  const [handing, setHanding] = useState<number>();
  const taken = info.seats.filter(occupantOf);
  const unattended = taken.filter(({ user, online }) => !user || !online);
  const reseating = isHost && game.seatsLatecomers && info.status === "playing";
  const handed = unattended.find(({ seat }) => seat === handing);
  return (
    <Dialog title="People" onClose={onClose}>
      <ul class="people" aria-label="Players">
        {taken.map((seat) => (
          <Person key={seat.seat} user={seat.user} bot={seat.bot} presence={presenceOf(seat)}>
            {!seat.user && !mySeat && info.botTakeover && (
              <Button small onClick={() => act({ type: "room.sit", seat: seat.seat })}>
                Take over
              </Button>
            )}
            {reseating && !seat.online && (
              <Button small onClick={() => setHanding(seat.seat)}>
                Hand over
              </Button>
            )}
          </Person>
        ))}
      </ul>
      {info.spectators.length > 0 && <h3>Watching</h3>}
      {info.spectators.map(({ user, online }) => (
        <ul key={user.id} class="people">
          <Person user={user} presence={online ? undefined : "Away"} />
          {isHost && !reseating && unattended.length > 0 && (
            <li class="seat-offers">
              <small class="muted">Give them the seat of</small>
              {unattended.map((seat) => (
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
      {handed && (
        <HandOverDialog seat={handed} onDone={onClose} onClose={() => setHanding(undefined)} />
      )}
    </Dialog>
  );
}
