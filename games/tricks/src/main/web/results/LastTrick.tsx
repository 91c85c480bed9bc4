import "./results.css";
import { CardFace, classes, Dialog } from "parlor/kit";
import { useSeating } from "../seating";
import type { Trick } from "../wire";

export function LastTrick({ trick, onClose }: { trick: Trick; onClose(): void }) {
  const seating = useSeating();
  return (
    <Dialog title="Last trick" onClose={onClose}>
      <ol class="last-trick">
        {trick.cards.map(({ seat, card }, index) => (
          <li key={card} class={classes("one-column", seat === trick.winner && "won")}>
            <CardFace card={card} />
            <bdi class={`clipped team-name ${seating.colourAt(seat)}`}>{seating.subject(seat)}</bdi>
            <small>
              {[index === 0 && "led", seat === trick.winner && "won"].filter(Boolean).join(", ")}
            </small>
          </li>
        ))}
      </ol>
    </Dialog>
  );
}
