import "./seat.css";
import { Avatar, CardBack, classes, Icon, presenceOf, SuitMark } from "parlor/kit";
import type { SeatMarks } from "../CardGame";
import type { TurnClock } from "../pacing/scenes";
import { useSeating } from "../seating";
import type { TrickTable } from "../wire";
import { ClockFace } from "./ClockFace";

interface SeatPlateProps {
  /** At a daily table, being away is no news. */
  patient?: boolean;
  table: TrickTable;
  seat: number;
  marks: SeatMarks;
  clock?: TurnClock;
  /** Whether the backs of its cards are fanned behind it. */
  showsCards?: boolean;
}

/** One player at the table: who, how they stand in this hand, and whether it is their turn. */
export function SeatPlate({ table, seat, marks, clock, showsCards, patient }: SeatPlateProps) {
  const seating = useSeating();
  const occupant = seating.occupant(seat);
  const side = seating.sideOf(seat);
  const name = seating.nameOf(seat);
  const inTurn = table.turn === seat || !!marks.awaited;
  const absence = !patient && occupant?.user && presenceOf(occupant);
  const held = !showsCards || marks.sittingOut ? 0 : (table.seats[seat]?.cards ?? 0);
  return (
    <section
      class={classes(
        "seat",
        side,
        seating.colourAt(seat),
        inTurn && "in-turn",
        marks.sittingOut && "sitting-out",
      )}
      aria-label={name}
      aria-current={inTurn}
    >
      <div class="chair layered" data-chair={seat}>
        {Array.from({ length: held }, (_, index) => (
          <span key={index} class="held" style={{ "--offset": index - (held - 1) / 2 }}>
            <CardBack />
          </span>
        ))}
        <Avatar name={name} bot={!occupant?.user} />
        {inTurn && clock && <ClockFace clock={clock} mine={seat === seating.mine} />}
        {marks.madeTrump && (
          <span class="maker-chip" title="Made trump">
            <span class="unseen">Made trump: </span>
            <SuitMark suit={marks.madeTrump} />
          </span>
        )}
        {table.dealer === seat && (
          <span class="dealer-chip" role="img" aria-label="Dealer" title="Dealer">
            D
          </span>
        )}
      </div>
      <div class="plate">
        <bdi class="clipped">{seating.subject(seat)}</bdi>
        {marks.tally && <span class="tally tabular">{marks.tally}</span>}
        {marks.note && <small class="seat-note">{marks.note}</small>}
        {absence && (
          <small class="seat-note absence">
            <Icon name={occupant.standIn ? "bot" : "offline"} /> {absence}
          </small>
        )}
      </div>
    </section>
  );
}
