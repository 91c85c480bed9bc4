export function HowToPlay() {
  return (
    <>
      <p>Solve as many problems as you can before the clock runs out. Each is worth one point.</p>
      <h3>No Enter key</h3>
      <p>
        The moment your answer is right, the next problem appears. A wrong answer costs only time:
        Backspace takes back a digit, and Escape clears them all.
      </p>
      <h3>Racing</h3>
      <p>Everyone gets the same problems in the same order. The highest score wins.</p>
      <h3>The leaderboard</h3>
      <p>Your best score counts, from a Classic game played to its end without a break.</p>
    </>
  );
}
