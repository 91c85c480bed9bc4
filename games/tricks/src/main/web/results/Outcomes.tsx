import type { TrickTable } from "../wire";
import "./results.css";
import { Button, figure, Icon, PlayAgain } from "parlor/kit";
import type { CardGame, HandOf } from "../CardGame";
import { useSeating } from "../seating";
import { Pair } from "../TeamName";

interface HandOverProps<Table extends TrickTable> {
  game: CardGame<Table>;
  hand: HandOf<Table>;
  /** How long it stays if left alone. */
  millis: number;
  onInspect(): void;
  onContinue(): void;
}

export function HandOver<Table extends TrickTable>(props: HandOverProps<Table>) {
  const { game, hand, millis, onInspect, onContinue } = props;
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
      <span class="outcome-timer" style={{ animationDuration: `${millis}ms` }} />
    </section>
  );
}

interface GameOverProps {
  table: TrickTable;
  onInspect(): void;
}

export function GameOver({ table: { winner, scores, handNumber }, onInspect }: GameOverProps) {
  const seating = useSeating();
  const isWon = winner !== undefined;
  return (
    <section class="outcome game-over paper panel" aria-label="Game over" tabIndex={-1}>
      {isWon && (
        <span class="trophy">
          <Icon name="trophy" />
        </span>
      )}
      <h2 class={isWon && seating.isMine(winner) ? undefined : "named"}>
        {seating.victoryOf(winner)}
      </h2>
      {!isWon && <p class="aside">Hand {handNumber} was not finished, and does not count.</p>}
      <div class="final-scores">
        {seating.teams.map((team) => (
          <p key={team} class={seating.colourOf(team)}>
            <b>{figure(scores[team] ?? 0)}</b>
            <Pair team={team} />
          </p>
        ))}
      </div>
      <div class="game-over-actions">
        <Button onClick={onInspect}>Every hand</Button>
        <PlayAgain />
      </div>
    </section>
  );
}
