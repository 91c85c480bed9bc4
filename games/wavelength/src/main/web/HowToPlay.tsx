export function HowToPlay() {
  return (
    <>
      <p>You and your partner are on the same side, and win by writing the same word at once.</p>
      <h3>Start anywhere</h3>
      <p>Each of you writes any word. Neither is shown until both are in.</p>
      <h3>Meet in the middle</h3>
      <p>
        Now you have 30 seconds to write a word that links the last two. After <b>sun</b> and{" "}
        <b>sand</b>, you might both try <b>beach</b>. Capitals, accents, punctuation and a leading
        “the” don't matter.
      </p>
      <h3>Close enough?</h3>
      <p>
        When your words differ, you each say whether they should count. Two yeses win. One no, or 30
        seconds without an answer, starts another round.
      </p>
      <h3>Losing</h3>
      <p>You both lose if the time to write runs out, or if either of you gives up or leaves.</p>
    </>
  );
}
