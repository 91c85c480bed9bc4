import "./victory.css";
import {
  Avatar,
  classes,
  counted,
  figure,
  GameOver,
  Headline,
  Icon,
  winnersLine,
} from "parlor/kit";
import { useSeating } from "../seating";
import type { TrickTable } from "../wire";
import { sidesOf } from "./places";

/** The finale: each side on a plinth with its score, and the winners' the highest. */
export function TvVictory({ table }: { table: TrickTable }) {
  const { winner, handNumber } = table;
  const seating = useSeating();
  const sides = sidesOf(table);
  const winners = winner === undefined ? undefined : sides[winner];
  const nameOf = (seat: number) => seating.nameOf(seat);
  return (
    <GameOver won={!!winners}>
      <Headline>
        {winners ? winnersLine({ nameOf }, winners.seats, "win") : seating.victoryOf(undefined)}
      </Headline>
      <p class="aside">
        {winners
          ? `After ${counted(handNumber, "hand")}`
          : `Hand ${handNumber} was not finished, and does not count.`}
      </p>
      <ul class="tv-sides" aria-label="Final scores">
        {sides.map((side, index) => (
          <li key={index} class={classes("one-column", side.colour, side === winners && "winning")}>
            {side === winners && <Icon name="trophy" />}
            <div class="row">
              {side.seats.map((seat) => (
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
