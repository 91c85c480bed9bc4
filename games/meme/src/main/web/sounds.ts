import { type MoveSounds, play } from "parlor/kit";
import type { MemeSeatView, MemeTable } from "./wire";

export const sounds: MoveSounds<MemeTable, MemeSeatView> = ({ table: before }, { table, you }) => {
  if (table.phase === before.phase) {
    if (!you && choicesIn(table) > choicesIn(before)) play("card");
    return;
  }
  const mine = ({ seat }: { seat: number }) => seat === you?.seat;
  if (table.phase === "choosing") {
    play("turn");
  } else if (you && table.phase === "over" && table.players.length > 1) {
    const best = Math.max(...table.players.map(({ score }) => score));
    play(table.players.find(mine)?.score === best ? "win" : "lose");
  } else if (before.phase === "choosing" && (you || table.result)) {
    const choices = table.result?.choices.filter((choice) => !you || mine(choice));
    play(choices?.some(({ points }) => points > 0) ? "right" : "wrong");
  }
};

function choicesIn({ players }: MemeTable): number {
  return players.filter(({ chosen }) => chosen).length;
}
