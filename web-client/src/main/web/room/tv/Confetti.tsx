import "./confetti.css";

const PIECES = 48;

/** Paper that falls over the picture for a few seconds. Its scatter is the same every time. */
export function Confetti() {
  return (
    <div class="confetti" aria-hidden="true">
      {Array.from({ length: PIECES }, (_, piece) => (
        <i
          key={piece}
          style={{
            "--across": piece / PIECES,
            "--wait": (piece * 0.618) % 1,
            "--drift": ((piece * 0.414) % 1) - 0.5,
            "--hue": piece * 67,
          }}
        />
      ))}
    </div>
  );
}
