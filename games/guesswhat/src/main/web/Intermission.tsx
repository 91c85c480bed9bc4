import "./bulbs.css";
import { intermissionOf } from "./commentary";
import type { Quiz } from "./useQuiz";

/** What everyone but the game master sees between rounds. */
export function Intermission({ table, seatNames }: Quiz) {
  return (
    <p class="gw-intermission">
      {intermissionOf(table, seatNames)}
      <span class="gw-dots" aria-hidden="true">
        <span class="gw-bulb" />
        <span class="gw-bulb" />
        <span class="gw-bulb" />
      </span>
    </p>
  );
}
