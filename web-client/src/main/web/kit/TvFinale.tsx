import "./tv-finale.css";
import type { ComponentChildren } from "preact";
import { classes } from "../lib";
import { Ranking } from "../room/tv/Ranking";
import { PODIUM_STEPS, Podium } from "../ui";
import { GameOver } from "./GameOver";
import { podiumOf } from "./placings";
import type { SeatNames } from "./seatNames";

const MOST_LISTED = 10;
/** This many fit in a row under the podium. More take a column beside it. */
const MOST_BENEATH = 3;

interface TvFinaleProps {
  /** Everyone, best first. */
  ranked: { seat: number; place: number; score: number }[];
  seatNames: SeatNames;
  /** The `Headline`. */
  children: ComponentChildren;
}

/** A whole screen for the end of a game of points: the podium, and those who came next. */
export function TvFinale({ ranked, seatNames, children }: TvFinaleProps) {
  const podium = podiumOf(ranked, seatNames);
  const others = ranked
    .slice(podium.filter(({ place }) => place <= PODIUM_STEPS).length)
    .slice(0, MOST_LISTED)
    .map(({ seat, place, score }) => ({ name: seatNames.nameOf(seat), place, score }));
  const listing = ranked.length > 1 && others.length > 0;
  return (
    <div class={classes("tv-finale", others.length > MOST_BENEATH && "two-part")}>
      <GameOver>
        {children}
        <Podium placings={podium} />
      </GameOver>
      {listing && <Ranking label="Runners-up" lines={others} />}
    </div>
  );
}
