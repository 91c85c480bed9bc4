import "./game-over.css";
import type { ComponentChildren } from "preact";
import { PlayAgain } from "../room/match/PlayAgain";

interface GameOverProps {
  /** How it ended, beginning with a `Headline`. */
  children: ComponentChildren;
  /** A button of the game's own, after the usual ones. */
  onward?: ComponentChildren;
}

/** A match's outcome and the play-again buttons, side by side on a phone in landscape. */
export function GameOver({ children, onward }: GameOverProps) {
  return (
    <section class="party-over" aria-label="Game over">
      <div class="party-outcome one-column">{children}</div>
      <div class="party-onward one-column">
        <PlayAgain />
        {onward}
      </div>
    </section>
  );
}
