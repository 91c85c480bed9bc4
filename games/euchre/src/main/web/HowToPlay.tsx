import { FinerPoints, Step, Steps } from "parlor/kit";
import { CardsPicture, ScorePicture, TableKeys } from "parlor/tricks";

export function HowToPlay() {
  return (
    <>
      <Steps>
        <Step
          title="Choose trump"
          picture={
            <CardsPicture cards={["QH"]} lit={["QH"]}>
              Order it up?
            </CardsPicture>
          }
        >
          One card is turned up. Pass, or <b>order it up</b> to make its suit trump. Your partner
          sits opposite.
        </Step>
        <Step
          title="Mind the jacks"
          picture={
            <CardsPicture cards={["JH", "JD", "AH", "KH"]} lit={["JH", "JD"]}>
              Hearts are trump
            </CardsPicture>
          }
        >
          The jack of trumps is highest. Next comes the other jack of that colour, which is a trump
          too. Then ace, king and so on.
        </Step>
        <Step
          title="Take tricks"
          picture={
            <CardsPicture cards={["QC", "KC", "AC", "9H"]} lit={["9H"]}>
              The trump wins
            </CardsPicture>
          }
        >
          Each plays a card, in the suit that was led if they can. The highest trump wins, or else
          the highest of that suit.
        </Step>
        <Step
          title="Win three of five"
          picture={
            <ScorePicture
              lines={[
                ["3 or 4 tricks", "+1"],
                ["All 5", "+2"],
                ["Fewer: rivals", "+2"],
              ]}
            />
          }
        >
          The side that chose trump scores 1 for three tricks and 2 for all five. With fewer, the
          other side scores 2.
        </Step>
      </Steps>
      <FinerPoints>
        <p>
          When a card is ordered up, the dealer takes it and discards. If all pass, each may name
          another suit.
        </p>
        <p>
          The two top jacks are the <b>bowers</b>. The lower one counts as a trump in every way, and
          no longer as its own suit.
        </p>
        <p>If you cannot follow suit, play anything. The winner of a trick leads the next.</p>
        <p>
          With a strong hand, <b>go alone</b>: your partner sits out, and all five tricks score 4.
        </p>
        <p>
          A side that chose trump and fell short is <b>euchred</b>. The first side to reach the
          target score takes the game.
        </p>
        <p class="muted">This is the standard game. A table's house rules may change it.</p>
        <TableKeys>
          <kbd>←</kbd> <kbd>→</kbd> or <kbd>Tab</kbd>, then <kbd>Space</kbd>
        </TableKeys>
      </FinerPoints>
    </>
  );
}
