import type { SeatInfo } from "protocol";
import { classes } from "../../lib/text";
import { Avatar } from "../../ui/Avatar";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { occupantOf, presenceOf, useRoom } from "../room";

/** The seats, around a table where partners sit opposite, and otherwise in rows. */
export function SeatPicker() {
  const { info, game } = useRoom();
  return (
    <div class={classes("seat-picker baize", game.partnerships && "partnered")}>
      <p class="seat-picker-title">
        {game.name}
        {game.partnerships && <small>Partners sit opposite</small>}
      </p>
      {info.seats.map((seat) => (
        <LobbySeat key={seat.seat} seat={seat} />
      ))}
    </div>
  );
}

function LobbySeat({ seat }: { seat: SeatInfo }) {
  const { info, game, mySeat, isHost, act } = useRoom();
  const name = occupantOf(seat);
  const mine = seat.seat === mySeat?.seat;
  const sameSide = seat.seat % 2 === (mySeat?.seat ?? 0) % 2;
  const isPartner = game.partnerships && mySeat && sameSide && !mine;
  const mayTake = !name || (mySeat ? !seat.user || isHost : !seat.user && info.botTakeover);
  const notes = [mine && "You", isPartner && "Partner", presenceOf(seat)].filter(Boolean);
  const at = { seat: seat.seat };
  return (
    <fieldset
      class={classes("lobby-seat", sameSide ? "ours" : "theirs")}
      aria-label={`Seat ${seat.seat + 1}`}
    >
      <span class="lobby-chair">
        {name ? <Avatar name={name} bot={!seat.user} /> : <Icon name="addPerson" />}
        {seat.user && seat.user.id === info.host && (
          <span class="host-mark" role="img" aria-label="Host" title="Host">
            <Icon name="host" />
          </span>
        )}
      </span>
      <span class="captioned">
        <bdi class="clipped">{name ?? "Free seat"}</bdi>
        <small>{notes.join(" · ")}</small>
      </span>
      <span class="lobby-seat-actions">
        {!mine && mayTake && (game.partnerships || !mySeat) && (
          <Button small onClick={() => act({ type: "room.sit", ...at })}>
            {name && mySeat ? "Swap" : "Sit"}
          </Button>
        )}
        {isHost && !seat.user && !game.peopleOnly && (
          <Button
            small
            icon={name ? "close" : "bot"}
            aria-label={name ? `Remove ${name}` : "Add a bot"}
            title={name ? `Remove ${name}` : "Add a bot"}
            onClick={() => act({ type: name ? "room.removeBot" : "room.addBot", ...at })}
          />
        )}
      </span>
    </fieldset>
  );
}
