import { useState } from "preact/hooks";
import { Link } from "../../browser/router";
import { counted } from "../../lib";
import { type Game, quickMatch } from "../../state";
import { Button, toastRefusal } from "../../ui";

/** A game on the hub, with the two ways into it. */
export function GameTile({ game, waiting }: { game: Game; waiting: number }) {
  const [busy, setBusy] = useState(false);
  const setUp = `/new/${game.id}`;
  const play = async () => {
    if (busy) return;
    setBusy(true);
    await quickMatch(game.id).catch(toastRefusal);
    setBusy(false);
  };
  return (
    <li class="game-tile surface">
      <div class="game-tile-art baize">
        <game.Art />
        {waiting > 0 && <b class="game-tile-waiting">{waiting} waiting</b>}
      </div>
      <div class="game-tile-text wrapping">
        <h2>
          <Link to={setUp} tabIndex={-1}>
            {game.name}
          </Link>
        </h2>
        <small class="tiny muted">{playersOf(game)}</small>
        <p class="muted">{game.tagline}</p>
      </div>
      <div class="game-tile-actions wrapping">
        <Button
          kind="primary"
          icon="quick"
          aria-label={`Quick match: ${game.name}`}
          aria-busy={busy}
          onClick={play}
        >
          Quick match
        </Button>
        <Link class="button" to={setUp} aria-label={`New table: ${game.name}`}>
          New table
        </Link>
      </div>
    </li>
  );
}

export function playersOf(game: Game): string {
  const { maxPlayers } = game;
  const minPlayers = game.playsAlone ? 1 : game.minPlayers;
  return minPlayers === maxPlayers
    ? counted(maxPlayers, "player")
    : `${minPlayers}–${maxPlayers} players`;
}
