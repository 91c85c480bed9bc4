import { CardMark, type Move } from "parlor/kit";
import type { Grade } from "protocol";
import { useCardGame } from "../TableScope";
import { cardsOf } from "../wire";

/** A move in a word or two, or its cards as their corners show them. */
export function MoveName({ move }: { move: Move }) {
  const { label } = useCardGame();
  const cards = cardsOf(move);
  if (cards.length === 0) return <b class="move-name">{label?.(move)}</b>;
  return (
    <span class="move-cards">
      {cards.map((card) => (
        <CardMark key={card} card={card} />
      ))}
    </span>
  );
}

export function isSameMove(one: Move, other: Move | undefined): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}

const GRADES: Record<Grade, [name: string, colour: string]> = {
  forced: ["Only move", "#b9c6c7"],
  best: ["Best move", "#7fe0a8"],
  good: ["Good move", "#c3e6cf"],
  slip: ["Slip", "#f4dc7a"],
  mistake: ["Mistake", "#ffb877"],
  blunder: ["Blunder", "#ff9d9d"],
};

export function GradeMark({ grade }: { grade: Grade }) {
  const [name, colour] = GRADES[grade];
  return (
    <span class={`grade grade-${grade}`} style={{ "--grade": colour }}>
      {name}
    </span>
  );
}
