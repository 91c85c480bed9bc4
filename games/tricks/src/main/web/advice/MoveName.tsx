import type { Move } from "parlor/kit";
import { CardMark } from "parlor/kit";
import { hasCard } from "../moves";

/** A game's short name for a move that names no card. */
export type Labeller = (move: Move) => string | undefined;

/** A move in a word or two, or a card as its corner shows it. */
export function MoveName({ move, label }: { move: Move; label: Labeller }) {
  return hasCard(move) ? <CardMark card={move.card} /> : <b class="move-name">{label(move)}</b>;
}

export function isSameMove(one: Move, other: Move | undefined): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}
