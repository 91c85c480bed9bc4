import "./how-to-play.css";
import { FinerPoints, Step, Steps } from "parlor/kit";
import { WordPair } from "./Waves";

export function HowToPlay() {
  return (
    <>
      <Steps>
        <Step title="Start anywhere" picture={<WordPair words={["sun", "sand"]} />}>
          You and your partner each write any word. Neither is shown until both are in.
        </Step>
        <Step title="Meet in the middle" picture={<MissingLink />}>
          You have 30 seconds to write a word that links the last two. What lies between <b>sun</b>{" "}
          and <b>sand</b>?
        </Step>
        <Step title="Say the same thing" picture={<WordPair words={["beach", "beach"]} matched />}>
          Write the same word and you both win. If not, go again from the two new words.
        </Step>
      </Steps>
      <FinerPoints>
        <p>
          When your words differ, you each say whether they are <b>close enough</b>. Two yeses win.
          One no, or 30 seconds without an answer, starts another round.
        </p>
        <p>Capitals, accents, punctuation and a leading “the” don't matter.</p>
        <p>You both lose if the time to write runs out, or if either of you gives up or leaves.</p>
      </FinerPoints>
    </>
  );
}

function MissingLink() {
  return (
    <div class="wl-art wl-missing-link fill">
      <span class="ours">sun</span>
      <span class="theirs">sand</span>
      <b>?</b>
    </div>
  );
}
