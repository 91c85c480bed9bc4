import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { User } from "protocol";
import { BlockButton } from "../../friends/BlockButton";
import { useStore } from "../../lib/store";
import { Avatar } from "../../ui/Avatar";
import { Button, IconButton } from "../../ui/Button";
import { Confirm, Dialog } from "../../ui/Dialog";
import { MuteButton } from "../chat/MuteButton";
import { muted } from "../chat/muted";
import { occupantOf, presenceOf, useRoom } from "../room";
import { HandOverDialog } from "./HandOverDialog";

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

interface PersonProps {
  user?: User;
  bot?: string;
  presence?: string;
  children?: ComponentChildren;
}

function Person({ user, bot = "", presence, children }: PersonProps) {
  const { attendance, info, isHost, act } = useRoom();
  const [removing, setRemoving] = useState(false);
  const name = user?.name ?? bot;
  const isMe = user?.id === attendance.user.id;
  const isMuted = useStore(muted).some((id) => id === user?.id);
  const notes = [
    isMe && "You",
    user && user.id === info.host && "Host",
    presence,
    isMuted && "Muted",
  ];
  return (
    <li class="row">
      {user ? <Avatar user={user} /> : <Avatar name={name} bot />}
      <span class="captioned grow">
        <bdi class="clipped">{name}</bdi>
        <small>{notes.filter(Boolean).join(" · ")}</small>
      </span>
      {children}
      {user && !isMe && <MuteButton user={user} />}
      {isHost && user && !isMe && (
        <IconButton
          icon="removePerson"
          label={`Remove ${name}`}
          onClick={() => setRemoving(true)}
        />
      )}
      {user && !isMe && <BlockButton user={user} />}
      {removing && user && (
        <Confirm
          title={`Remove ${name}?`}
          action="Remove"
          onConfirm={() => act({ type: "room.kick", user: user.id })}
          onClose={() => setRemoving(false)}
        >
          They will not be able to come back to this table.
        </Confirm>
      )}
    </li>
  );
}
