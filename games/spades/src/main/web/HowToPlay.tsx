import { TableKeys } from "parlor/tricks";

export function HowToPlay() {
  return (
    <>
      <p>
        You and the player opposite are partners. Say how many tricks you will win, then win them.
        The first side to reach the target score takes the game.
      </p>
      <h3>Bidding</h3>
      <p>
        Everyone gets 13 cards and bids once. Count your aces, guarded kings and long spades. Your
        bid and your partner's add up to your contract. <b>Nil</b> is a promise to win no trick at
        all.
      </p>
      <h3>Playing</h3>
      <p>
        Follow the suit that was led if you can; if not, play anything. The highest spade wins the
        trick, or else the highest card of the suit led, and the winner leads next.
      </p>
      <p>
        Spades can't be led until one has been played, unless you hold nothing else. Cards you may
        not play are dimmed.
      </p>
      <h3>Scoring</h3>
      <p>
        Make your contract for 10 points a trick bid; fall short and you lose as much. Each extra
        trick is a <b>bag</b>, worth 1 point, but every ten bags cost 100. A nil wins or loses 100.
      </p>
      <p class="muted">This is the standard game. A table's house rules may change it.</p>
      <TableKeys>
        Type the number (<kbd>0</kbd> is nil), then <kbd>Enter</kbd>
      </TableKeys>
    </>
  );
}
