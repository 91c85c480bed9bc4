import { GameOver, Headline } from "parlor/kit";
import { headlineOf, reasonOf } from "./commentary";
import type { PairMatch } from "./players";
import { Rounds, type Row } from "./Rounds";
import type { WavelengthResult } from "./wire";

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
