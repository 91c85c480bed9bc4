import type { Grade } from "protocol";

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
