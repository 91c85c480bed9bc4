import "./game-choices.css";
import type { Game } from "../../state";
import { useOfferedGames } from "../../state";

interface GameChoicesProps {
  /** A few words to go under a game's name. */
  note?(game: Game): string;
  /** Leaves out the games that fail it. */
  only?(game: Game): boolean;
  onChoose(game: Game): void;
}

/** Every game as a picture to tap. */
export function GameChoices({ note, only = () => true, onChoose }: GameChoicesProps) {
  return (
    <ul class="game-choices">
      {useOfferedGames()
        .filter(only)
        .map((game) => (
          <li key={game.id}>
            <button type="button" class="game-choice fill" onClick={() => onChoose(game)}>
              <span class="game-choice-art baize" aria-hidden="true">
                <game.Art />
              </span>
              <span class="captioned">
                {game.name} {note && <small>{note(game)}</small>}
              </span>
            </button>
          </li>
        ))}
    </ul>
  );
}
