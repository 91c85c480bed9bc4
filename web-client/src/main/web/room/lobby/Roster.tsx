import { classes } from "../../lib";
import { Button } from "../../ui";
import { freeSeatFor, occupantOf, playersMissing, useRoom } from "../session";
import { BotButton, Occupant } from "./Occupant";
import "./roster.css";

/** From this many players on, each is drawn smaller. */
const CROWD = 9;

/** The players of a game for a group, with empty chairs only for those still needed or a bot. */
export function Roster() {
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
