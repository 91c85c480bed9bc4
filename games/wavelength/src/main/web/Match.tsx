import "./wavelength.css";
import { classes, GiveUp, RoundBar, Stage, useMatch } from "parlor/kit";
import { useRef } from "preact/hooks";
import type { WavelengthTable } from "protocol";
import { newsOf } from "./commentary";
import { type Duet, playersOf } from "./players";
import { EarlierRounds } from "./Rounds";
import { Summary } from "./Summary";
import { Vote } from "./Vote";
import { Waves } from "./Waves";
import { WordCards } from "./WordCards";
import { Writing } from "./Writing";

export function Match() {
  const shown = useMatch("wavelength");
  return shown ? <Wireless {...shown} players={playersOf(shown.cast)} /> : null;
}

function Wireless(duet: Duet) {
  const { view, table, you, players } = duet;
  const { phase, roundNumber, result } = table;
  const revealing = useWitnessedReveal(table);
  const won = result?.ending === "won";
  return (
    <Stage look={classes("wavelength", revealing && "revealing")} scene={phase} news={newsOf(duet)}>
      <div class="wl-stage">
        <RoundBar label={`Round ${roundNumber}`} view={view}>
          {!result && !you && <small class="muted">Watching</small>}
          {!result && you && (
            <GiveUp step={you.step} action="End the game">
              You will both lose this game.
            </GiveUp>
          )}
        </RoundBar>
        <Waves
          tuning={result ? (won ? "locked" : "lost") : "searching"}
          strong={players.map(({ seat }) => table.written[seat] ?? false)}
        />
        {(!result || won) && <WordCards {...duet} />}
        {phase === "writing" && <Writing key={roundNumber} {...duet} />}
        {phase === "voting" && <Vote {...duet} />}
        {result ? (
          <Summary result={result} {...duet} />
        ) : (
          <EarlierRounds before={roundNumber} players={players} />
        )}
      </div>
    </Stage>
  );
}

/** Whether the words turned over before this viewer's eyes. A reload does not replay that. */
function useWitnessedReveal({ phase, roundNumber, lastRound }: WavelengthTable): boolean {
  const watched = useRef(0);
  if (phase === "writing") watched.current = roundNumber;
  const justRevealed = phase === "voting" || lastRound?.verdict === "same";
  return justRevealed && watched.current === roundNumber;
}
