import { CardBack, CardFace, CardMark, nameOf, SuitMark, suitOf } from "parlor/kit";
import type { EuchreTable } from "./wire";

/** The undealt cards, with the upcard on top until it is taken or turned down. */
export function Kitty({ table: { phase, upcard, trump } }: { table: EuchreTable }) {
  if (phase === "ordering" || phase === "calling") {
    return (
      <figure class="kitty" aria-label="Upcard">
        <CardBack />
        {phase === "ordering" ? <CardFace card={upcard} /> : <CardBack />}
        {phase === "calling" && (
          <figcaption class="row">
            <CardMark card={upcard} /> turned down
          </figcaption>
        )}
      </figure>
    );
  }
  if (!trump || phase === "over") return null;
  return (
    <div class="trump-inlay">
      <SuitMark suit={trump} />
      <small class="tiny">
        {suitOf(upcard) === trump ? "Picked up" : "Turned down"}: {nameOf(upcard)}
      </small>
    </div>
  );
}
