import { CardFace } from "./CardFace";
import type { Card } from "./cards";

/** A few cards fanned out as a picture, scaled to the box around it. */
export function CardFan({ cards }: { cards: Card[] }) {
  return (
    <div class="card-fan" aria-hidden="true">
      {cards.map((card, index) => (
        <span key={card} style={{ "--offset": index - (cards.length - 1) / 2 }}>
          <CardFace card={card} />
        </span>
      ))}
    </div>
  );
}
