import "./bulbs.css";
import { counted, Icon } from "parlor/kit";
import { intermissionOf } from "./commentary";
import type { Quiz } from "./useQuiz";

/** A lit bulb for each attempt left, and a cross for each one spent. */
export function Attempts({ left, of }: { left: number; of: number }) {
  return (
    <span class="gw-attempts" role="img" aria-label={`${counted(left, "attempt")} left`}>
      {Array.from({ length: of }, (_, index) =>
        index < left ? <span key={index} class="gw-bulb" /> : <Icon key={index} name="close" />,
      )}
    </span>
  );
}

/** What everyone but the game master sees between rounds. */
export function Intermission(quiz: Quiz) {
  return (
    <p class="gw-intermission">
      {intermissionOf(quiz)}
      <span class="gw-dots" aria-hidden="true">
        {[0, 1, 2].map((order) => (
          <span key={order} class="gw-bulb" style={{ "--order": order }} />
        ))}
      </span>
    </p>
  );
}
