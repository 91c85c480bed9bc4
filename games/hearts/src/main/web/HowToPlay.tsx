import { FinerPoints, Step, Steps } from "parlor/kit";
import { CardsPicture, ScorePicture, TableKeys } from "parlor/tricks";

export function HowToPlay() {
  return (
    <>
      <Steps>
        <Step
          title="Pass three"
          picture={
            <CardsPicture cards={["4C", "AH", "KS", "QS"]} lit={["AH", "KS", "QS"]}>
              Pass these
            </CardsPicture>
          }
        >
          Give three cards that you fear to another player, and get three back.
        </Step>
        <Step
          title="Follow suit"
          picture={
            <CardsPicture cards={["5C", "KC", "9C", "AH"]} lit={["KC"]}>
              The king takes it
            </CardsPicture>
          }
        >
          Each plays a card, in the suit that was led if they can. The highest of that suit takes
          the trick. There are no trumps.
        </Step>
        <Step
          title="Dodge the points"
          picture={
            <ScorePicture
              lines={[
                ["Each heart", "+1"],
                ["The queen", "+13"],
              ]}
            />
          }
        >
          Hearts and the queen of spades cost points. When anyone reaches the target, the{" "}
          <b>lowest</b> score wins.
        </Step>
        <Step
          title="Or shoot the moon"
          picture={
            <CardsPicture cards={["QS", "QH", "KH", "AH"]} lit={["QS", "QH", "KH", "AH"]}>
              Take them all
            </CardsPicture>
          }
        >
          Take every heart and the queen, and everyone else gets the 26 points instead.
        </Step>
      </Steps>
      <FinerPoints>
        <p>
          Passing goes left, right, then across if there are four of you. Then comes a hand with
          none.
        </p>
        <p>
          The lowest club leads first. No points may fall on that trick, unless you hold nothing
          else.
        </p>
        <p>Hearts can't be led until one has been played, unless you hold nothing else.</p>
        <p>Three play without the two of diamonds, and five without the two of clubs as well.</p>
        <p class="muted">This is the standard game. A table's house rules may change it.</p>
        <TableKeys opening="Pass">
          <kbd>←</kbd> <kbd>→</kbd> and <kbd>Space</kbd> for each card, then <kbd>P</kbd>
        </TableKeys>
      </FinerPoints>
    </>
  );
}
