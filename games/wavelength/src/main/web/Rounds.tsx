import "./rounds.css";
import { Icon, PendingLine, useRounds } from "parlor/kit";
import type { Players } from "./players";
import type { WavelengthRound } from "./wire";

const EARLIER_SHOWN = 20;

/** A row of the table. A word is absent if its round ended before the reveal. */
export type Row = Pick<WavelengthRound, "number" | "verdict"> & { words: (string | undefined)[] };

function isMatch(verdict: Row["verdict"]): boolean {
  return verdict === "same" || verdict === "closeEnough";
}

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
              {player.label}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ number, words, verdict }) => (
          <tr key={number} class={isMatch(verdict) ? "matched" : undefined}>
            <th scope="row">
              {number}
              {isMatch(verdict) && (
                <>
                  <Icon name="check" />
                  <span class="unseen">, a match</span>
                </>
              )}
            </th>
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

/** The latest rounds, newest first, once there are more than the prompt already shows. */
export function EarlierRounds(props: { before: number; players: Players; most?: number }) {
  const { before, players, most = EARLIER_SHOWN } = props;
  const skip = Math.max(0, before - 1 - most);
  const log = useRounds<WavelengthRound>(before, { skip });
  if (log.refusal && !log.refusal.temporary) return <PendingLine {...log} />;
  const rows = (log.value ?? []).filter(({ number }) => number < before);
  return rows.length > 1 ? <Rounds rows={rows.reverse()} players={players} /> : null;
}
