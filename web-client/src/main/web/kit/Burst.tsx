import "./burst.css";

const PIECES = Array.from({ length: 24 }, (_, index) => index);

/** Confetti from the middle of its positioned parent, once, after `--burst-delay`. */
export function Burst() {
  return (
    <span class="party-burst" aria-hidden="true">
      {PIECES.map((piece) => (
        <span key={piece} style={{ "--piece": piece, "--reach": 5 + ((piece * 7) % 6) }} />
      ))}
    </span>
  );
}
