import "./tv.css";
import { classes, GameOver, Headline, RoundBar, useAnnouncements, useMatch } from "parlor/kit";
import { announcementsOf, headlineOf, reasonOf } from "./commentary";
import { Vote } from "./Match";
import { type PairMatch, playersOf } from "./players";
import { EarlierRounds, Rounds } from "./Rounds";
import { useWitnessedReveal } from "./useWitnessedReveal";
import { Waves } from "./Waves";
import { WordCards } from "./WordCards";
import { Prompt } from "./Writing";
import type { WavelengthTable } from "./wire";

const ROUNDS_SHOWN = 3;

/** The two cards, turned over for the whole room at once, above the words that led to them. */
export function Tv() {
  const match = useMatch<WavelengthTable, never>();
  if (!match) return null;
  const players = playersOf({ nameOf: match.seatNames.nameOf });
  return <Scene {...match} you={undefined} players={players} />;
}

function Scene(match: PairMatch) {
  const { view, table, players } = match;
  const { phase, roundNumber, result } = table;
  const revealing = useWitnessedReveal(table);
  const won = result?.ending === "won";
  useAnnouncements(announcementsOf(match));
  return (
    <div class={classes("wavelength wl-tv stack after-dark", revealing && "revealing")}>
      <h1 class="unseen">Wavelength</h1>
      <RoundBar label={`Round ${roundNumber}`} view={view} />
      <Waves
        tuning={result ? (won ? "locked" : "lost") : "searching"}
        strong={players.map(({ seat }) => table.written[seat] ?? false)}
      />
      {(!result || won) && <WordCards {...match} />}
      {phase === "writing" && (
        <Headline key={roundNumber} className="wl-prompt">
          <Prompt {...match} />
        </Headline>
      )}
      {phase === "voting" && <Vote {...match} />}
      {result ? (
        <div class="wl-aftermath stack">
          <GameOver won={won}>
            <Headline className={`wl-prompt ${result.ending}`}>{headlineOf(result)}</Headline>
            <p class="aside">{reasonOf(result, players)}</p>
          </GameOver>
          {result.rounds.length > 1 && (
            <Rounds rows={result.rounds.slice(-ROUNDS_SHOWN)} players={players} />
          )}
        </div>
      ) : (
        <EarlierRounds before={roundNumber} players={players} most={ROUNDS_SHOWN} />
      )}
    </div>
  );
}
