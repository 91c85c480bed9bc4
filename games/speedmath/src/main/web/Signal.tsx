import type { Phase } from "./timing";

export function signalled(phase: Phase): string {
  if (phase === "racing") return "Waiting for the server…";
  return phase === "finished" ? "Time!" : String(phase);
}

/** What stands in for a problem: the starting lights, or a word. */
export function Signal({ phase }: { phase: Phase }) {
  if (typeof phase !== "number") return <p class={`sm-signal ${phase}`}>{signalled(phase)}</p>;
  return (
    <p class="sm-signal">
      {[3, 2, 1].map((second) => (
        <span key={second} class={second >= phase ? "sm-light lit" : "sm-light"}>
          {second === phase && second}
        </span>
      ))}
    </p>
  );
}
