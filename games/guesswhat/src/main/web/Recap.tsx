import "./guesswhat.css";
import type { RecapProps } from "parlor/kit";
import { Finale } from "./Finale";
import { PastRounds } from "./Rounds";
import { Scoreboard } from "./Scoreboard";

export function Recap({ table, rounds, ...cast }: RecapProps) {
  if (table.game !== "guesswhat") return null;
  return (
    <div class="gw-studio gw-recap after-dark">
      <Finale table={table} cast={cast} past />
      <Scoreboard table={table} cast={cast} />
      <PastRounds rounds={rounds} cast={cast} />
    </div>
  );
}
