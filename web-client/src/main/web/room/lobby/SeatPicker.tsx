import type { SeatInfo } from "protocol";
import { classes, SIDES } from "../../lib";
import { Button } from "../../ui";
import { occupantOf, useRoom } from "../session";
import { BotButton, Occupant } from "./Occupant";

/** The seats, around a table where partners sit opposite, and otherwise in rows. */
export function SeatPicker() {
  const { info, game } = useRoom();
  return (
    <div class={classes("seat-picker wrapping baize", game.partnerships && "partnered compass")}>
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

  return (
    <fieldset
      class={classes("lobby-seat stack", sameSide ? "ours" : "theirs", SIDES[seat.seat])}
      aria-label={`Seat ${seat.seat + 1}`}
    >
      <Occupant seat={seat} partner={isPartner} />
      <span class="lobby-seat-actions">
        {!mine && mayTake && ((game.partnerships && !info.quick) || !mySeat) && (
          <Button small onClick={() => act({ type: "room.sit", seat: seat.seat })}>
            {name && mySeat ? "Swap" : "Sit"}
          </Button>
        )}
        <BotButton seat={seat} />
      </span>
    </fieldset>
  );
}
