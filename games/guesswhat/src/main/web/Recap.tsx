import type { RecapProps } from "parlor/kit";
import { Finale } from "./Finale";
import { PastRounds } from "./Rounds";
import { Scoreboard } from "./Scoreboard";
import type { GuessWhatRound, GuessWhatTable } from "./wire";
import "./guesswhat.css";

export function Recap({ table, rounds, ...seatNames }: RecapProps<GuessWhatTable, GuessWhatRound>) {
  return (
    <div class="gw-studio gw-recap after-dark">
      <Finale table={table} seatNames={seatNames} past />
      <Scoreboard table={table} seatNames={seatNames} />
      <PastRounds rounds={rounds} seatNames={seatNames} />
    </div>
  );
}
