import { isDrawn } from "../wire";
import "./results.css";
import { Button, figure, Icon, ordinal, PlayAgain } from "parlor/kit";
import type { HandOf } from "../CardGame";
import { placingsOf } from "../placings";
import { useSeating } from "../seating";
import { useCardGame } from "../TableScope";
import { Pair, TeamName } from "../TeamName";
import type { TrickTable } from "../wire";

interface HandOverProps {
  hand: HandOf;
  /** How long it stays if left alone. */
  millis: number;
  onInspect(): void;
  onContinue(): void;
}

export function HandOver({ hand, millis, onInspect, onContinue }: HandOverProps) {
  const game = useCardGame();
  const seating = useSeating();
  return (
    <section class="outcome paper panel" aria-label="Result of the hand" tabIndex={-1}>
      <h2>{game.headline(hand, seating)}</h2>
      <game.HandScore hand={hand} />
      <div class="actions">
        <Button onClick={onInspect}>See the hands</Button>
        <Button kind="primary" onClick={onContinue}>
          Continue
        </Button>
      </div>
      <span class="outcome-timer fuse" style={{ animationDuration: `${millis}ms` }} />
    </section>
  );
}

export function GameOver({ table, onInspect }: { table: TrickTable; onInspect(): void }) {
  const { winner, scores, handNumber } = table;
  const seating = useSeating();
  const isWon = winner !== undefined;
  const playedOut = isWon || isDrawn(table);
  return (
    <section class="outcome game-over paper panel" aria-label="Game over" tabIndex={-1}>
      {isWon && (seating.paired || seating.isMine(winner)) && (
        <span class="trophy centring">
          <Icon name="trophy" />
        </span>
      )}
      <h2 class={isWon && seating.isMine(winner) ? undefined : "named"}>
        {seating.victoryOf(table)}
      </h2>
      {!playedOut && <p class="aside">Hand {handNumber} was not finished, and does not count.</p>}
      {seating.paired ? (
        <PairsScores scores={scores} />
      ) : (
        <Places scores={scores} ranked={playedOut} />
      )}
      <div class="game-over-actions">
        <Button onClick={onInspect}>Every hand</Button>
        <PlayAgain />
      </div>
    </section>
  );
}

function PairsScores({ scores }: { scores: number[] }) {
  const seating = useSeating();
  return (
    <div class="final-scores halves">
      {seating.teams.map((team) => (
        <p key={team} class={seating.colourOf(team)}>
          <b>{figure(scores[team] ?? 0)}</b>
          <Pair team={team} />
        </p>
      ))}
    </div>
  );
}

/** Best first. A game that was ended early gives no places. */
function Places({ scores, ranked }: { scores: number[]; ranked: boolean }) {
  const seating = useSeating();
  return (
    <ol class="final-places tabular" aria-label="Final scores">
      {placingsOf(useCardGame(), scores).map(({ team, score, place }) => (
        <li key={team} class="row" aria-current={seating.isMine(team)}>
          {ranked && <span class="muted">{ordinal(place)}</span>}
          <TeamName team={team} />
          <b>{figure(score)}</b>
        </li>
      ))}
    </ol>
  );
}
