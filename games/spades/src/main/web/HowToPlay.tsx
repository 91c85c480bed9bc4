import { FinerPoints, Step, Steps } from "parlor/kit";
import { CardsPicture, ScorePicture, SeatsPicture, TableKeys } from "parlor/tricks";

export function HowToPlay() {
  return (
    <>
      <Steps>
        <Step
          title="Team up"
          picture={<SeatsPicture labels={["You", "Rival", "Partner", "Rival"]} />}
        >
          You and the player opposite are partners. The first side to reach the target score wins.
        </Step>
        <Step
          title="Bid"
          picture={
            <CardsPicture cards={["AS", "KS", "AH", "4D"]} lit={["AS", "KS", "AH"]}>
              Bid 3
            </CardsPicture>
          }
        >
          Say how many of the 13 tricks you will win. Count your aces, guarded kings and long
          spades.
        </Step>
        <Step
          title="Take tricks"
          picture={
            <CardsPicture cards={["9H", "KH", "AH", "3S"]} lit={["3S"]}>
              The spade wins
            </CardsPicture>
          }
        >
          Each plays a card, in the suit that was led if they can. The highest spade wins, or else
          the highest of that suit.
        </Step>
        <Step
          title="Make your bid"
          picture={
            <ScorePicture
              lines={[
                ["Bid 5, won 5", "+50"],
                ["Bid 5, won 6", "+51"],
                ["Bid 5, won 4", "−50"],
              ]}
            />
          }
        >
          Your bid and your partner's add up. Win that many for 10 points each, or fall short and
          lose as much.
        </Step>
      </Steps>
      <FinerPoints>
        <p>
          If you cannot follow suit, play anything. The winner of a trick leads the next. Cards you
          may not play are dimmed.
        </p>
        <p>Spades can't be led until one has been played, unless you hold nothing else.</p>
        <p>
          Each trick beyond your side's bid is a <b>bag</b>, worth 1 point, but every ten bags cost
          100.
        </p>
        <p>
          <b>Nil</b> is a promise to win no trick at all. It wins or loses 100.
        </p>
        <p class="muted">This is the standard game. A table's house rules may change it.</p>
        <TableKeys>
          Type the number (<kbd>0</kbd> is nil), then <kbd>Enter</kbd>
        </TableKeys>
      </FinerPoints>
    </>
  );
}
