import { Icon } from "parlor/kit";
import { useSeating } from "../seating";

interface ViewpointsProps {
  /** A seat, or undefined for the cards open. */
  chosen?: number;
  choose(seat: number | undefined): void;
}

/** Whose eyes to look through. Buttons, since radios would take the arrow keys from the replay. */
export function Viewpoints({ chosen, choose }: ViewpointsProps) {
  const seating = useSeating();
  return (
    <fieldset class="viewpoints" aria-label="Whose cards to show">
      <button type="button" aria-pressed={chosen === undefined} onClick={() => choose(undefined)}>
        All cards
      </button>
      {seating.seats.map((seat) => {
        const label = `As ${seating.object(seat)} saw it`;
        return (
          <button
            key={seat}
            type="button"
            aria-label={label}
            title={label}
            aria-pressed={chosen === seat}
            onClick={() => choose(seat)}
          >
            <Icon name="watch" />
            <bdi class="clipped">{seating.subject(seat)}</bdi>
          </button>
        );
      })}
    </fieldset>
  );
}
