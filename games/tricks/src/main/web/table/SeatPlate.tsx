import {
  Avatar,
  CardBack,
  classes,
  Icon,
  presenceOf,
  SuitMark,
  teamOf,
  useAnnouncement,
} from "parlor/kit";
import { useEffect, useState } from "preact/hooks";
import type { SeatMarks } from "../CardGame";
import type { TurnClock } from "../pacing/scenes";
import { useSeating } from "../seating";
import type { TrickTable } from "../wire";
import "./seat.css";

interface SeatPlateProps {
  table: TrickTable;
  seat: number;
  marks: SeatMarks;
  clock?: TurnClock;
  /** Whether the backs of its cards are fanned behind it. */
  showsCards?: boolean;
}

/** One player at the table: who, how they stand in this hand, and whether it is their turn. */
export function SeatPlate({ table, seat, marks, clock, showsCards }: SeatPlateProps) {
  const seating = useSeating();
  const occupant = seating.occupant(seat);
  const side = seating.sideOf(seat);
  const name = seating.nameOf(seat);
  const inTurn = table.turn === seat;
  const absence = occupant?.user && presenceOf(occupant);
  const held = !showsCards || marks.sittingOut ? 0 : (table.seats[seat]?.cards ?? 0);
  return (
    <section
      class={classes(
        "seat",
        side,
        seating.colourOf(teamOf(seat)),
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

const TICK_MILLIS = 100;
const URGENT_SECONDS = 5;
/** Early enough to be heard and acted on. */
const WARNING_SECONDS = 10;

/** The seconds left for a turn, in a ring that runs down. */
function ClockFace({ clock, mine }: { clock: TurnClock; mine: boolean }) {
  const [, setTicks] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTicks((ticks) => ticks + 1), TICK_MILLIS);
    return () => clearInterval(timer);
  }, []);
  // While a reveal is being allowed for, more than the total is left, and the clock stands full.
  const left = Math.max(0, Math.min(clock.totalMillis, clock.endsAt - performance.now()));
  const seconds = Math.ceil(left / 1000);
  useAnnouncement(mine && seconds <= WARNING_SECONDS ? "Your time is nearly up." : undefined);
  return (
    <span
      class={classes("clock-face tabular centring", seconds <= URGENT_SECONDS && "urgent")}
      style={{ "--left": left / clock.totalMillis }}
      role="timer"
      aria-label="Seconds left"
    >
      {seconds}
    </span>
  );
}
