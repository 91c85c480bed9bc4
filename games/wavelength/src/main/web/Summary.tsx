import { GameOver, Headline, type RecapProps } from "parlor/kit";
import { headlineOf, reasonOf } from "./commentary";
import { type PairMatch, playersOf } from "./players";
import { Rounds, type Row } from "./Rounds";
import { Waves } from "./Waves";
import type { WavelengthResult, WavelengthRound, WavelengthTable } from "./wire";

/** How the game ended, the play-again buttons, and every round's words. */
export function Summary({ result, table, you, players }: PairMatch & { result: WavelengthResult }) {
  const rows: Row[] = [...result.rounds];
  if (you?.word && table.roundNumber > rows.length) {
    const words = table.written.map((_, seat) => (seat === you.seat ? you.word : undefined));
    rows.push({ number: table.roundNumber, words });
  }
  return (
    <div class="wl-aftermath stack">
      <GameOver>
        <Headline className={`wl-prompt ${result.ending}`}>{headlineOf(result)}</Headline>
        <p class="aside">{reasonOf(result, players)}</p>
      </GameOver>
      {rows.length > 0 && <Rounds rows={rows} players={players} />}
    </div>
  );
}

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
