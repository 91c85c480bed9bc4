import type { WavelengthRound } from "protocol";
import { useRounds } from "../../rooms/useRounds";
import { labelOf, type Players } from "./players";

/** A row of the table. A word is absent if its round ended before the reveal. */
export type Row = Pick<WavelengthRound, "number" | "verdict"> & { words: (string | undefined)[] };

/** Every round's words, side by side. */
export function Rounds({ rows, players }: { rows: Row[]; players: Players }) {
  return (
    <table class="wl-rounds" aria-label="Rounds">
      <thead>
        <tr>
          <th scope="col">
            <span class="unseen">Round</span>
          </th>
          {players.map((player) => (
            <th key={player.seat} scope="col" class={`clipped ${player.side}`}>
              {labelOf(player)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ number, words, verdict }) => (
          <tr key={number} data-verdict={verdict}>
            <th scope="row">{number}</th>
            {players.map(({ seat }) => (
              <td key={seat}>
                {words[seat] ? <bdi>{words[seat]}</bdi> : <small class="muted">Not revealed</small>}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** The way here, newest first, once it is more than the prompt already shows. */
export function EarlierRounds({ before, players }: { before: number; players: Players }) {
  const rows = (useRounds(before) ?? [])
    .filter((round) => round.game === "wavelength")
    .filter(({ number }) => number < before);
  return rows.length > 1 ? <Rounds rows={rows.reverse()} players={players} /> : null;
}
