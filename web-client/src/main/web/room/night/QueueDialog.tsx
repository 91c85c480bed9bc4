import { useState } from "preact/hooks";
import { Avatar, Button, Dialog, IconButton, NameTag } from "../../ui";
import { isQueued, mayQueue, queueOf, useRoom } from "../session";

/** Who is waiting for a seat. The host can change the order, and in the lobby swap someone in. */
export function QueueDialog({ onClose }: { onClose(): void }) {
  const room = useRoom();
  const { info, isHost, act } = room;
  const [swapping, setSwapping] = useState<string>();
  const waiting = queueOf(room);
  return (
    <Dialog title="Who plays next" onClose={onClose}>
      <small class="muted">
        Before each game, the first here take over from whoever has played longest.
      </small>
      {waiting.length === 0 && <p>Nobody is waiting.</p>}
      <ol class="people">
        {waiting.map(({ user, online }, place) => (
          <li key={user.id} class="row">
            <span class="standings-rank centring muted">{place + 1}</span>
            <Avatar user={user} />
            <NameTag name={user.name} note={online ? undefined : "Away"} />
            {isHost && place > 0 && (
              <IconButton
                icon="toFront"
                label={`Move ${user.name} to the front`}
                onClick={() => act({ type: "room.queue", waiting: true, user: user.id, place: 0 })}
              />
            )}
            {isHost && info.status === "lobby" && (
              <IconButton
                icon="swap"
                label={`Swap ${user.name} in`}
                aria-expanded={swapping === user.id}
                onClick={() => setSwapping(swapping === user.id ? undefined : user.id)}
              />
            )}
            {swapping === user.id && (
              <div class="seat-offers halves">
                <small class="muted">In place of</small>
                {info.seats.map(
                  ({ seat, user: player }) =>
                    player && (
                      <Button
                        key={seat}
                        small
                        aria-label={`Give ${user.name} the seat of ${player.name}`}
                        onClick={() =>
                          act({ type: "room.handOver", seat, user: user.id }).then(onClose)
                        }
                      >
                        <bdi class="clipped">{player.name}</bdi>
                      </Button>
                    ),
                )}
              </div>
            )}
          </li>
        ))}
      </ol>
      <QueueButton />
    </Dialog>
  );
}

/** A spectator's way into the queue, and out of it. */
export function QueueButton() {
  const room = useRoom();
  if (!mayQueue(room)) return null;
  const queued = isQueued(room);
  return (
    <Button
      small
      icon={queued ? "watch" : "queue"}
      onClick={() => room.act({ type: "room.queue", waiting: !queued })}
    >
      {queued ? "Just watch" : "Wait for a turn"}
    </Button>
  );
}
