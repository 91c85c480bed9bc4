export function HowToPlay() {
  return (
    <>
      <p>A quiz show for 2 to 20 people, who make up the questions themselves.</p>
      <h3>Ask</h3>
      <p>
        The game master writes a question and its answer, adds any other answers that should count,
        and starts the round. They cannot guess, or say the answer in the chat.
      </p>
      <h3>Guess</h3>
      <p>
        Everyone else has 60 seconds and 3 attempts, unless the host chose otherwise. The first
        right guess scores 10 points. Capitals, accents, punctuation and a leading “the” don't
        matter, and numbers can be words.
      </p>
      <p>
        A misspelling, a plural or a word too many or few is <b>close</b>. Only you and the game
        master see it, and three a round cost no attempt.
      </p>
      <h3>Overrule</h3>
      <p>
        The game master can accept any guess, until the next round begins. The earliest accepted
        guess has the points.
      </p>
      <h3>Take turns</h3>
      <p>Whoever has waited longest asks next. Friends can join at any time, even mid-round.</p>
      <h3>Win</h3>
      <p>
        After the last round, or when the host ends the game, the most points win. In teams, the
        members' points add up.
      </p>
    </>
  );
}
