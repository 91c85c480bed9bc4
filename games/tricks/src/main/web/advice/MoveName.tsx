import { CardMark } from "parlor/kit";
import type { MoveUnion } from "protocol";

/** A game's short name for a move that names no card. */
export type Labeller = (move: MoveUnion) => string | undefined;

/** A move in a word or two, or a card as its corner shows it. */
export function MoveName({ move, label }: { move: MoveUnion; label: Labeller }) {
  return "card" in move ? <CardMark card={move.card} /> : <b class="move-name">{label(move)}</b>;
}

export function isSameMove(one: MoveUnion, other: MoveUnion | undefined): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}
