import { isDrawn } from "../wire";
import "./victory.css";
import {
  Avatar,
  classes,
  counted,
  figure,
  GameOver,
  Headline,
  Icon,
  ordinal,
  winnersLine,
} from "parlor/kit";
import { placingsOf } from "../placings";
import { useSeating } from "../seating";
import { useCardGame } from "../TableScope";
import type { TrickTable } from "../wire";

/** The finale: each side on a plinth with its score, and the winners' the highest. */
export function TvVictory({ table }: { table: TrickTable }) {
  const { winner, handNumber } = table;
  const seating = useSeating();
  const placings = placingsOf(useCardGame(), table.scores);
  // Two pairs keep the sides that their scores had during the game.
  const sides = seating.paired ? placings.sort((one, other) => one.team - other.team) : placings;
  const winners = winner === undefined ? undefined : seating.seatsOf(winner);
  const nameOf = (seat: number) => seating.nameOf(seat);
  return (
    <GameOver won={!!winners}>
      <Headline>
        {winners ? winnersLine({ nameOf }, winners, "win") : seating.victoryOf(table)}
      </Headline>
      <p class="aside">
        {winners || isDrawn(table)
          ? `After ${counted(handNumber, "hand")}`
          : `Hand ${handNumber} was not finished, and does not count.`}
      </p>
      <ul class="tv-sides" aria-label="Final scores">
        {sides.map((side) => (
          <li
            key={side.team}
            class={classes(
              "one-column",
              seating.paired && seating.colourOf(side.team),
              side.team === winner && "winning",
            )}
          >
            {side.team === winner && <Icon name="trophy" />}
            {winners && !seating.paired && side.team !== winner && (
              <span class="tv-side-place">{ordinal(side.place)}</span>
            )}
            <div class="row">
              {seating.seatsOf(side.team).map((seat) => (
                <span key={seat} class="grow one-column">
                  <Avatar name={nameOf(seat)} bot={!seating.occupant(seat)?.user} />
                  <bdi class="clipped">{nameOf(seat)}</bdi>
                </span>
              ))}
            </div>
            <b class="centring">
              <span>
                {figure(side.score)}{" "}
                <small>{Math.abs(side.score) === 1 ? "point" : "points"}</small>
              </span>
            </b>
          </li>
        ))}
      </ul>
    </GameOver>
  );
}
