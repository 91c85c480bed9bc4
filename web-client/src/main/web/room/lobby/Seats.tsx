import type { SeatInfo } from "protocol";
import { classes, SIDES } from "../../lib";
import { Button } from "../../ui";
import { freeSeatFor, occupantOf, playersMissing, useRoom } from "../session";
import { BotButton, Occupant } from "./Occupant";
import "./roster.css";
import { SizeChoice } from "./TableSize";

/** With more seats than this, the empty ones are drawn only if all must be filled. */
const TABLE_SEATS = 4;

export function Seats() {
  const { info, game } = useRoom();
  return info.seats.length > TABLE_SEATS && !game.sizes ? <Roster /> : <SeatPicker />;
}

/** The seats, around a table where partners sit opposite, and otherwise in rows. */
function SeatPicker() {
  const { info, game } = useRoom();
  return (
    <div
      class={classes(
        "seat-picker wrapping baize",
        game.partnerships && "partnered compass",
        game.sizes && "sized",
        info.seats.length === 4 && "square",
      )}
    >
      <div class="seat-picker-title">
        {game.name}
        {game.partnerships && <small>Partners sit opposite</small>}
        <SizeChoice />
      </div>
      {info.seats.map((seat) => (
        <LobbySeat key={seat.seat} seat={seat} />
      ))}
    </div>
  );
}

function LobbySeat({ seat }: { seat: SeatInfo }) {
  const { session, info, game, mySeat, isHost, act } = useRoom();
  const name = occupantOf(seat);
  const mine = seat.seat === mySeat?.seat;
  const eachAlone = !!game.sizes && !game.partnerships;
  const sameSide = eachAlone || seat.seat % 2 === (mySeat?.seat ?? 0) % 2;
  const isPartner = game.partnerships && mySeat && sameSide && !mine;
  const mayTake = !name || (mySeat ? !seat.user || isHost : !seat.user && info.botTakeover);

  return (
    <fieldset
      class={classes("lobby-seat stack", sameSide ? "ours" : "theirs", SIDES[seat.seat])}
      aria-label={`Seat ${seat.seat + 1}`}
    >
      <Occupant seat={seat} partner={isPartner} />
      <span class="lobby-seat-actions">
        {!mine &&
          !session.onlyLooks &&
          mayTake &&
          ((game.partnerships && !info.quick) || !mySeat) && (
            <Button small onClick={() => act({ type: "room.sit", seat: seat.seat })}>
              {name && mySeat ? "Swap" : "Sit"}
            </Button>
          )}
        <BotButton seat={seat} />
      </span>
    </fieldset>
  );
}

/** From this many players on, each is drawn smaller. */
const CROWD = 9;

/** The players of a game for a group, with empty chairs only for those still needed or a bot. */
function Roster() {
  const room = useRoom();
  const { info, game, isHost, act } = room;
  const taken = info.seats.filter(occupantOf);
  const mayAddBot = isHost && !game.peopleOnly;
  const needed = info.seats
    .filter((seat) => !occupantOf(seat))
    .slice(0, mayAddBot ? 1 : playersMissing(room));
  const spare = info.seats.length - taken.length;
  const seat = freeSeatFor(room);
  return (
    <div class={classes("seat-picker wrapping roster baize", taken.length >= CROWD && "crowded")}>
      <p class="seat-picker-title">
        {game.name}
        <small role="status">
          {taken.length} here, {spare > 0 ? `with room for ${spare} more` : "a full house"}
        </small>
      </p>
      <ul class="ours wrapping" aria-label="Players">
        {[...taken, ...needed].map((shown) => (
          <li key={shown.user?.id ?? shown.seat} class="lobby-seat stack">
            <Occupant seat={shown} />
            {mayAddBot && (
              <span class="lobby-seat-actions">
                <BotButton seat={shown} />
              </span>
            )}
          </li>
        ))}
      </ul>
      {seat !== undefined && (
        <Button small icon="addPerson" onClick={() => act({ type: "room.sit", seat })}>
          Join the game
        </Button>
      )}
    </div>
  );
}
