import { Link } from "../../browser/router";
import type { Game } from "../../state";
import { playersOf } from "./GameTile";

const MOST_IN_A_ROW = 4;

/** Every game in small, for someone who has not signed in. Each leads to its own page. */
export function GameShelf({ games }: { games: Game[] }) {
  const rows = Math.ceil(games.length / MOST_IN_A_ROW);
  return (
    <ul
      class="game-shelf wrapping"
      aria-label="Games"
      style={{ "--across": Math.ceil(games.length / rows) }}
    >
      {games.map((game) => (
        <li key={game.id}>
          <Link class="surface" to={`/new/${game.id}`} title={game.tagline}>
            <div class="game-shelf-art baize" aria-hidden="true">
              <game.Art />
            </div>
            <span class="captioned">
              {game.name} <small class="tiny">{playersOf(game)}</small>
            </span>
          </Link>
        </li>
      ))}
    </ul>
  );
}
