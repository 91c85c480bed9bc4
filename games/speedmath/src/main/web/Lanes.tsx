import "./lanes.css";
import { classes, Icon, labelOf, useRoom } from "parlor/kit";
import { leadersAmong } from "./commentary";
import type { SpeedMathMatch } from "./wire";

/** The track is always this many points longer than the leader has run. */
export const TRACK_AHEAD = 5;
const LANES_IN_A_COLUMN = 7;

/** Everyone's score as a distance, in lanes that keep their order. The viewer's is first. */
export function Lanes({ table, seatNames, myScore }: SpeedMathMatch & { myScore?: number }) {
  const { mySeat } = seatNames;
  const { seats } = useRoom().info;
  const racers = table.racers
    .map((racer) => (racer.seat === mySeat ? { ...racer, score: myScore ?? racer.score } : racer))
    .sort((one, other) => Number(other.seat === mySeat) - Number(one.seat === mySeat));
  const furthest = Math.max(...racers.map(({ score }) => score));
  const leaders = leadersAmong(racers);
  return (
    <ul
      class={classes("sm-lanes", racers.length > LANES_IN_A_COLUMN && "crowded")}
      aria-label="Race"
    >
      {racers.map(({ seat, score, gaveUp }) => {
        const note = gaveUp ? "out" : !seats[seat]?.online && "away";
        return (
          <li
            key={seat}
            class={classes("row", seat === mySeat && "mine", note && "absent")}
            style={{ "--run": score / (furthest + TRACK_AHEAD) }}
          >
            <bdi class="clipped">{labelOf(seatNames, seat)}</bdi>
            {note && <small>({note})</small>}
            {leaders.includes(seat) && (
              <>
                <Icon name="host" />
                <span class="unseen"> leading with </span>
              </>
            )}
            <b>{score}</b>
          </li>
        );
      })}
    </ul>
  );
}
