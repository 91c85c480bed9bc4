import "../table/table.css";
import "../table/sizes.css";
import "./replayTable.css";
import { CardBack, CardFace, classes } from "parlor/kit";
import { SHORT_HAND } from "../CardGame";
import { useSeating } from "../seating";
import { useCardGame } from "../TableScope";
import { Scoreboard } from "../table/Scoreboard";
import { SeatPlate } from "../table/SeatPlate";
import { TrickPile } from "../table/TrickPile";
import type { Position } from "./positions";

interface ReplayTableProps {
  position: Position;
  /** The seat whose view to show; absent to show every card. */
  viewer?: number;
  target: unknown;
}

/** The table at one moment, with all the hands laid out. */
export function ReplayTable({ position, viewer, target }: ReplayTableProps) {
  const game = useCardGame();
  const { table, held, faceDown, latest, trickWinner } = position;
  const seating = useSeating();
  const farmer = latest?.move.type === "farmersHand" ? latest.seat : undefined;
  return (
    <div
      class={classes(
        "replay-table compass baize",
        `seats-${table.seats.length}`,
        game.handSize(table) <= SHORT_HAND && "short-hand",
      )}
    >
      <Scoreboard table={table} target={target} />
      {seating.seats.map((seat) => {
        const marks = game.seatMarks(table, seat);
        const unseen = faceDown.includes(seat);
        const open = viewer === undefined || seat === farmer || (seat === viewer && !unseen);
        // Not in their holder's hand: not yet picked up, or put down.
        const idle = unseen || marks.sittingOut;
        return (
          <div key={seat} class={`replay-place ${seating.sideOf(seat)}`}>
            <SeatPlate table={table} seat={seat} marks={marks} />
            <ul
              class={classes("laid-out", open && idle && "idle")}
              aria-label={`Held by ${seating.nameOf(seat)}`}
              aria-hidden={!open}
            >
              {held[seat]?.map((card) => (
                <li key={card}>{open ? <CardFace card={card} /> : <CardBack />}</li>
              ))}
            </ul>
          </div>
        );
      })}
      <div class="middle layered centring">
        {game.Centre && <game.Centre table={table} />}
        <TrickPile cards={table.trick} winner={trickWinner} sweeping={false} />
      </div>
    </div>
  );
}
