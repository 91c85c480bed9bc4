import type { RecapProps } from "parlor/kit";
import { headlineOf, reasonOf } from "./commentary";
import { playersOf } from "./players";
import { Rounds } from "./Rounds";
import { Waves } from "./Waves";
import type { WavelengthRound, WavelengthTable } from "./wire";
import "./wavelength.css";

/** How a past game ended, and every round's words. */
export function Recap({ table, ...seatNames }: RecapProps<WavelengthTable, WavelengthRound>) {
  const { result } = table;
  if (!result) return null;
  const players = playersOf(seatNames);
  return (
    <section class="wavelength wl-recap after-dark" aria-label="The words">
      <div class="wl-stage stack">
        <Waves tuning={result.ending === "won" ? "locked" : "lost"} strong={[true, true]} />
        <h2 class={`wl-prompt ${result.ending}`}>{headlineOf(result)}</h2>
        <p class="aside">{reasonOf(result, players)}</p>
        {result.rounds.length > 0 && <Rounds rows={result.rounds} players={players} />}
      </div>
    </section>
  );
}
