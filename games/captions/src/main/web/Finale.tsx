import "./finale.css";
import {
  Button,
  GameOver,
  Headline,
  Pending,
  Picture,
  Podium,
  placed,
  podiumOf,
  type RecapProps,
  type SeatNames,
  toast,
  useRoom,
  useRounds,
  winnersLine,
} from "parlor/kit";
import { authorsOf } from "./commentary";
import { Players } from "./Players";
import { savePoster } from "./poster";
import { Entries } from "./Reveal";
import { bestFirst } from "./timeline";
import type { CaptionsEntry, CaptionsRound, CaptionsTable, Contest } from "./wire";

/** Who won, the play-again buttons, and every picture with its captions. */
export function Finale({ table, seatNames }: Contest) {
  const log = useRounds<CaptionsRound>(useRoom().info.matchId);
  return (
    <div class="cc-finale one-column">
      <GameOver>
        <Headline className="cc-title">{winnersLine(seatNames, table.winners)}</Headline>
        <Podium placings={podiumOf(placed(table.players), seatNames)} />
      </GameOver>
      <Players table={table} seatNames={seatNames} suspense={false} />
      {log.value ? <Gallery rounds={log.value} seatNames={seatNames} /> : <Pending {...log} />}
    </div>
  );
}

/** The caption that scored most in the whole game, the latest of equals. */
export function BestCaption({ seatNames }: { seatNames: SeatNames }) {
  const rounds = useRounds<CaptionsRound>(useRoom().info.matchId).value ?? [];
  const [best] = bestFirst(rounds.flatMap(({ entries }) => entries).reverse());
  if (!best?.points) return null;
  return (
    <p class="cc-card cc-best">
      <bdi class="cc-text">{best.text}</bdi>
      <small class="cc-byline">Caption of the game · {authorsOf(best, seatNames)}</small>
    </p>
  );
}

/** A past game, for the history page. */
export function Recap({ table, rounds, ...seatNames }: RecapProps<CaptionsTable, CaptionsRound>) {
  return (
    <div class="cc-game cc-recap cc-finale one-column after-dark">
      <Podium placings={podiumOf(placed(table.players), seatNames)} />
      <Players table={table} seatNames={seatNames} suspense={false} />
      <Gallery rounds={rounds} seatNames={seatNames} />
    </div>
  );
}

function Gallery({ rounds, seatNames }: { rounds: CaptionsRound[]; seatNames: SeatNames }) {
  return (
    <ol class="cc-gallery" aria-label="Rounds">
      {rounds.map(({ picture, entries }) => {
        const best = bestFirst(entries)[0]?.points;
        const winners = entries.filter(({ points }) => points > 0 && points === best);
        const save = ({ text, authors }: CaptionsEntry) =>
          savePoster(picture.url, text, authors.map(seatNames.nameOf)).catch(() =>
            toast("The picture could not be loaded."),
          );
        return (
          <li key={picture.url} class="stack">
            <Picture picture={picture} />
            <Entries entries={entries} seatNames={seatNames} />
            {winners.map((entry) => (
              <Button key={entry.text} small icon="download" onClick={() => save(entry)}>
                <span class="clipped">
                  {winners.length > 1 ? `Save “${entry.text}”` : "Save the winner as a picture"}
                </span>
              </Button>
            ))}
          </li>
        );
      })}
    </ol>
  );
}
