import { type MoveSounds, play } from "parlor/kit";
import type { MemeSeatView, MemeTable } from "./wire";

export const sounds: MoveSounds<MemeTable, MemeSeatView> = ({ table: before }, { table, you }) => {
  if (table.phase === before.phase) return;
  const mine = ({ seat }: { seat: number }) => seat === you?.seat;
  if (table.phase === "choosing") {
    if (you) play("turn");
  } else if (table.phase === "over" && table.players.length > 1) {
    const best = Math.max(...table.players.map(({ score }) => score));
    play(!you || table.players.find(mine)?.score === best ? "win" : "lose");
  } else if (before.phase === "choosing") {
    play(!you || table.result?.choices.find(mine)?.points ? "right" : "wrong");
  }
};
