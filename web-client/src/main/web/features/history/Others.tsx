import { Fragment } from "preact";
import type { PastGame, PastSeat } from "protocol";
import { counted, teamOf } from "../../lib";
import { useGame } from "../../state";
import { nameAt } from "./wording";

const MOST_NAMED = 4;

/** Who else played, in a line. */
export function Others({ match }: { match: PastGame }) {
  const partnerships = useGame(match.game)?.partnerships;
  const others = match.seats.filter(({ seat }) => seat !== match.seat);
  if (others.length === 0) return <>On your own</>;
  if (!partnerships) {
    return (
      <>
        With <Names seats={others} />
      </>
    );
  }
  const isPartner = ({ seat }: PastSeat) => teamOf(seat) === teamOf(match.seat);
  return (
    <>
      With <Names seats={others.filter(isPartner)} /> against{" "}
      <Names seats={others.filter((seat) => !isPartner(seat))} />
    </>
  );
}

function Names({ seats }: { seats: PastSeat[] }) {
  const named = seats.length > MOST_NAMED ? seats.slice(0, MOST_NAMED - 1) : seats;
  const unnamed = seats.length - named.length;
  return (
    <>
      {named.map((seat, index) => (
        <Fragment key={seat.seat}>
          {index > 0 && (index === seats.length - 1 ? " and " : ", ")}
          <bdi>{nameAt(seat)}</bdi>
          {(seat.user ? seat.user.bot : seat.bot) && " (bot)"}
        </Fragment>
      ))}
      {unnamed > 0 && ` and ${counted(unnamed, "other")}`}
    </>
  );
}
