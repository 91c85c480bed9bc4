import "./bulbs.css";
import { intermissionOf } from "./commentary";
import type { Show } from "./useQuiz";

/** What everyone but the game master sees between rounds. */
export function Intermission({ table, cast }: Show) {
  return (
    <p class="gw-intermission">
      {intermissionOf(table, cast)}
      <span class="gw-dots" aria-hidden="true">
        <span class="gw-bulb" />
        <span class="gw-bulb" />
        <span class="gw-bulb" />
      </span>
    </p>
  );
}
