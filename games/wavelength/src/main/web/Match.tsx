import {
  Button,
  classes,
  GiveUp,
  Headline,
  RoomPrompt,
  RoundBar,
  Stage,
  useMatch,
  useRoom,
} from "parlor/kit";
import { announcementsOf, voteStatusOf } from "./commentary";
import { type PairMatch, playersOf } from "./players";
import { EarlierRounds } from "./Rounds";
import { Summary } from "./Summary";
import { useWitnessedReveal } from "./useWitnessedReveal";
import { Waves } from "./Waves";
import { WordCards } from "./WordCards";
import { Writing } from "./Writing";
import type { WavelengthMove, WavelengthSeatView, WavelengthTable } from "./wire";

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

/** Asks whether two different words should count. */
export function Vote(match: PairMatch) {
  const { you } = match;
  const { move } = useRoom<WavelengthMove>();
  const vote = (step: number, agree: boolean) => move(step, { type: "closeEnough", agree });
  return (
    <section class="wl-vote wl-aftermath stack">
      <Headline className="wl-prompt">Close enough?</Headline>
      {you?.asked && (
        <div class="actions">
          <Button icon="close" onClick={() => vote(you.step, false)}>
            No, go on
          </Button>
          <Button icon="check" kind="primary" onClick={() => vote(you.step, true)}>
            Yes, count it
          </Button>
        </div>
      )}
      {you ? (
        <RoomPrompt>
          <p class="aside">{voteStatusOf(match)}</p>
        </RoomPrompt>
      ) : (
        <p class="aside">{voteStatusOf(match)}</p>
      )}
    </section>
  );
}
