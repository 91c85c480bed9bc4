import "./game-over.css";
import "./tv-finale.css";
import type { ComponentChildren } from "preact";
import { useContext } from "preact/hooks";
import { classes } from "../lib";
import { PlayAgain } from "../room/match/PlayAgain";
import { Confetti } from "../room/tv/Confetti";
import { OnBigScreen } from "../room/tv/TvScreen";

interface GameOverProps {
  /** How it ended, beginning with a `Headline`. */
  children: ComponentChildren;
  /** A button of the game's own, after the usual ones. A big screen has none of them. */
  onward?: ComponentChildren;
  /** Set for a win that has no `Podium`. A big screen greets either with confetti. */
  won?: boolean;
}

/** A match's outcome and the play-again buttons, side by side on a phone in landscape. */
export function GameOver({ children, onward, won }: GameOverProps) {
  const big = useContext(OnBigScreen);
  return (
    <section class={classes("party-over", won && "won")} aria-label="Game over">
      <div class="party-outcome one-column">{children}</div>
      {big ? (
        <Confetti />
      ) : (
        <div class="party-onward one-column">
          <PlayAgain />
          {onward}
        </div>
      )}
    </section>
  );
}
