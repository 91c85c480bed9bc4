import { nameOf, SUIT_NAMES } from "parlor/kit";
import type { Seating } from "parlor/tricks";
import type { EuchreTable } from "./wire";

/** How the bidding has gone since an earlier moment of this hand. */
export function announcements(
  table: EuchreTable,
  earlier: EuchreTable | undefined,
  seating: Seating,
) {
  const { phase, upcard, dealer, trump, maker } = table;
  const whoNewly = (mark: "passed" | "alone") =>
    table.seats.flatMap((seat, index) =>
      seat[mark] && !earlier?.seats[index]?.[mark] ? index : [],
    );

  if (trump && maker !== undefined) {
    const made = `${seating.subject(maker)} made ${SUIT_NAMES[trump]} trump`;
    const loners = whoNewly("alone").map(
      (seat) => `${seating.subject(seat)} will ${seat === maker ? "play" : "defend"} alone`,
    );
    return earlier?.trump ? loners : [made, ...loners];
  }

  const passes = whoNewly("passed").map((seat) => `${seating.subject(seat)} passed`);
  if (phase === earlier?.phase) return passes;
  const opening =
    phase === "ordering"
      ? `The upcard is the ${nameOf(upcard)}`
      : `${seating.subject(dealer)} turned down the ${nameOf(upcard)}`;
  return [opening, ...passes];
}
