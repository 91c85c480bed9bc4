// The pictures of a card game's "How to play".

import "./pictures.css";
import { type Card, CardFace, classes, SIDES } from "parlor/kit";
import type { ComponentChildren } from "preact";

/** The four seats from the viewer's round to their right, with partners in one colour. */
export function SeatsPicture({ labels }: { labels: [string, string, string, string] }) {
  return (
    <div class="pictured-seats compass fill">
      {labels.map((label, seat) => (
        <b key={seat} class={classes(SIDES[seat], seat % 2 === 0 ? "ours" : "theirs")}>
          {label}
        </b>
      ))}
    </div>
  );
}

interface CardsProps {
  cards: Card[];
  /** Those that the step is about, which stand up in the lamplight. */
  lit: Card[];
  /** A few words beneath them. */
  children: ComponentChildren;
}

export function CardsPicture({ cards, lit, children }: CardsProps) {
  return (
    <div class="pictured-cards">
      <div>
        {cards.map((card) => (
          <span key={card} class={classes(lit.includes(card) && "lit")}>
            <CardFace card={card} />
          </span>
        ))}
      </div>
      <b>{children}</b>
    </div>
  );
}

/** A slip from the score sheet. */
export function ScorePicture({ lines }: { lines: [what: string, points: string][] }) {
  return (
    <div class="pictured-score divided">
      {lines.map(([what, points]) => (
        <div key={what}>
          {what} <b>{points}</b>
        </div>
      ))}
    </div>
  );
}
