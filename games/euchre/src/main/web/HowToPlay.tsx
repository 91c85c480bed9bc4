import { TableKeys } from "parlor/tricks";

export function HowToPlay() {
  return (
    <>
      <p>
        You and the player opposite are partners. One side chooses trump, and must then win at least
        three of the five tricks. The first side to reach the target score takes the game.
      </p>
      <h3>Choosing trump</h3>
      <p>
        One card is turned up. In turn, pass or <b>order it up</b>: its suit becomes trump, and the
        dealer takes it and discards. If all pass, each may name another suit. With a strong hand,{" "}
        <b>go alone</b> and your partner sits out.
      </p>
      <h3>The bowers</h3>
      <p>
        The jack of trumps is the highest card. Next comes the other jack of the same colour, which
        counts as a trump in every way. Then ace, king, queen and so on.
      </p>
      <h3>Playing</h3>
      <p>
        Follow the suit that was led if you can; if not, play anything. The highest trump wins, or
        else the highest card of the suit led, and the winner leads next.
      </p>
      <h3>Scoring</h3>
      <p>
        The makers score 1 for three or four tricks, 2 for all five, and 4 for all five alone. With
        fewer than three they are <b>euchred</b>, and the other side scores 2.
      </p>
      <p class="muted">This is the standard game. A table's house rules may change it.</p>
      <TableKeys>
        <kbd>←</kbd> <kbd>→</kbd> or <kbd>Tab</kbd>, then <kbd>Space</kbd>
      </TableKeys>
    </>
  );
}
