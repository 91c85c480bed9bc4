import { CardMark, type Move } from "parlor/kit";
import type { Grade } from "protocol";
import { useCardGame } from "../TableScope";
import { hasCard } from "../wire";

/** A move in a word or two, or a card as its corner shows it. */
export function MoveName({ move }: { move: Move }) {
  const { label } = useCardGame();
  return hasCard(move) ? <CardMark card={move.card} /> : <b class="move-name">{label(move)}</b>;
}

export function isSameMove(one: Move, other: Move | undefined): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}

const NAMES: Record<Grade, string> = {
  forced: "Only move",
  best: "Best move",
  good: "Good move",
  slip: "Slip",
  mistake: "Mistake",
  blunder: "Blunder",
};

export function GradeMark({ grade }: { grade: Grade }) {
  return <span class={`grade grade-${grade}`}>{NAMES[grade]}</span>;
}
