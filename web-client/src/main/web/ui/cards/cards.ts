export type Suit = "C" | "D" | "H" | "S";

type Rank = "2" | "3" | "4" | "5" | "6" | "7" | "8" | "9" | "T" | "J" | "Q" | "K" | "A";

/** A rank and a suit, or the big or little joker. */
export type Card = `${Rank}${Suit}` | "BJ" | "LJ";

export const SUIT_NAMES: Record<Suit, string> = {
  C: "clubs",
  D: "diamonds",
  H: "hearts",
  S: "spades",
};

const RANK_NAMES: Record<string, string> = {
  T: "10",
  J: "jack",
  Q: "queen",
  K: "king",
  A: "ace",
};

export function isJoker(card: Card): boolean {
  return card === "BJ" || card === "LJ";
}

/** The suit printed on a card that is not a joker. */
export function suitOf(card: Card): Suit {
  return card.charAt(1) as Suit;
}

/** The rank as printed in the corner of a card that is not a joker. */
export function indexOf(card: Card): string {
  return card.charAt(0).replace("T", "10");
}

/** "queen of hearts". */
export function nameOf(card: Card): string {
  if (isJoker(card)) return card === "BJ" ? "big joker" : "little joker";
  const rank = card.charAt(0);
  return `${RANK_NAMES[rank] ?? rank} of ${SUIT_NAMES[suitOf(card)]}`;
}
