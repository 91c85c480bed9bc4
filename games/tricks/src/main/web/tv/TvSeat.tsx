import "./seat.css";
import { Avatar, classes, figure, presenceOf, SuitMark, useRoom } from "parlor/kit";
import type { Scene } from "../pacing/scenes";
import { useSeating } from "../seating";
import { useCardGame } from "../TableScope";
import { ClockFace } from "../table/ClockFace";
import { directionOf } from "./places";

/** Two seats along the top lie further apart than on a circle, so that their plates do too. */
const SPREAD = 1.4;

/** One player at the rim of the table: who, how they stand, and whether it is their turn. */
export function TvSeat({ scene, seat }: { scene: Scene; seat: number }) {
  const { table, clock, trickWinner } = scene;
  const seating = useSeating();
  const { tally, note, madeTrump, sittingOut, awaited } = useCardGame().seatMarks(table, seat);
  const { turnHours } = useRoom().info;
  const occupant = seating.occupant(seat);
  const name = seating.nameOf(seat);
  const absence = !turnHours && occupant?.user && presenceOf(occupant);
  const inTurn = table.turn === seat || !!awaited;
  const { across, down } = directionOf(table, seat);
  const atTheSide = Math.abs(across) > 0.7;
  return (
    <section
      class={classes(
        "tv-seat",
        seating.paired && seating.colourAt(seat),
        atTheSide && "at-the-side",
        (inTurn || trickWinner === seat) && "lit",
        sittingOut && "resting",
      )}
      style={{
        "--across": atTheSide ? Math.sign(across) : across * SPREAD,
        "--down": atTheSide ? down : Math.sign(down),
      }}
      aria-label={name}
      aria-current={inTurn}
    >
      <div class="tv-seat-face" data-chair={seat}>
        <Avatar name={name} bot={!occupant?.user} />
        {inTurn && clock && <ClockFace clock={clock} mine={false} />}
        {table.dealer === seat && (
          <span class="tv-dealer centring" role="img" aria-label="Dealer">
            D
          </span>
        )}
        {madeTrump && (
          <span class="tv-maker">
            <span class="unseen">Made trump: </span>
            <SuitMark suit={madeTrump} />
          </span>
        )}
      </div>
      <div class="tv-seat-plate one-column">
        <bdi class="clipped">{name}</bdi>
        {tally && <b class="tabular">{tally}</b>}
        {(note || absence) && (
          <small>
            {note}
            {note && absence && " · "}
            {absence}
          </small>
        )}
        {!seating.paired && (
          <span class="tv-seat-score">
            Score <strong class="tabular">{figure(table.scores[seat] ?? 0)}</strong>
          </span>
        )}
      </div>
    </section>
  );
}
