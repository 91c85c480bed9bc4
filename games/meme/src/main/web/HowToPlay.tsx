export function HowToPlay() {
  return (
    <>
      <p>Each round shows a picture and seven captions. Two of them were written for it.</p>
      <h3>Choose</h3>
      <p>
        You have 30 seconds, and your first tap is final. On a keyboard, press <b>1</b> to <b>7</b>.
      </p>
      <h3>Score</h3>
      <p>Either of the two best captions scores 5 points. Any other, or none, scores nothing.</p>
      <h3>Alone or together</h3>
      <p>
        Up to 20 people get the same pictures at once, and may join at any time. Choices stay secret
        until everyone's is in. The highest total wins.
      </p>
    </>
  );
}
