import { GameOver, Headline } from "parlor/kit";
import type { WavelengthResult } from "protocol";
import { headlineOf, reasonOf } from "./commentary";
import type { WavelengthMatch } from "./players";
import { Rounds, type Row } from "./Rounds";

/** How the game ended, the play-again buttons, and every round's words. */
export function Summary({
  result,
  table,
  you,
  players,
}: WavelengthMatch & { result: WavelengthResult }) {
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
