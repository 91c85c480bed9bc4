import { classes, GiveUp, RoundBar, Stage, useMatch } from "parlor/kit";
import { useRef } from "preact/hooks";
import { announcementsOf } from "./commentary";
import { type PairMatch, playersOf } from "./players";
import { EarlierRounds } from "./Rounds";
import { Summary } from "./Summary";
import { Vote } from "./Vote";
import { Waves } from "./Waves";
import { WordCards } from "./WordCards";
import { Writing } from "./Writing";
import type { WavelengthSeatView, WavelengthTable } from "./wire";
import "./wavelength.css";

export function Match() {
  const match = useMatch<WavelengthTable, WavelengthSeatView>();
  return match ? <Scene {...match} players={playersOf(match.seatNames)} /> : null;
}

function Scene(match: PairMatch) {
  const { view, table, you, players } = match;
  const { phase, roundNumber, result } = table;
  const revealing = useWitnessedReveal(table);
  const won = result?.ending === "won";
  return (
    <Stage
      className={classes("wavelength", revealing && "revealing")}
      scene={phase}
      announcements={announcementsOf(match)}
    >
      <div class="wl-stage stack">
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
        {(!result || won) && <WordCards {...match} />}
        {phase === "writing" && <Writing key={roundNumber} {...match} />}
        {phase === "voting" && <Vote {...match} />}
        {result ? (
          <Summary result={result} {...match} />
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
