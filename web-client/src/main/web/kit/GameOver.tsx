import "./game-over.css";
import type { ComponentChildren } from "preact";
import { PlayAgain } from "../room/match/PlayAgain";

interface GameOverProps {
  /** How it ended, beginning with a `Headline`. */
  children: ComponentChildren;
  /** A way on of the game's own, after the usual ones. */
  onward?: ComponentChildren;
}

/** A match's outcome and the ways on, side by side on a phone that lies on its side. */
export function GameOver({ children, onward }: GameOverProps) {
  return (
    <section class="party-over" aria-label="Game over">
      <div class="party-outcome">{children}</div>
      <div class="party-onward">
        <PlayAgain />
        {onward}
      </div>
    </section>
  );
}
