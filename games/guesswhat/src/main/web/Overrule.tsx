import { Button, labelOf, type SeatNames, useRoom } from "parlor/kit";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { GuessWhatGuess, GuessWhatMiss, GuessWhatMove } from "./wire";
import "./misses.css";
import "./overrule.css";

interface OverruleProps {
  acceptable: GuessWhatMiss[];
  step: number;
  seatNames: SeatNames;
  /** What accepting a guess would do, or what is being waited for. */
  note: string;
  onPick?(): void;
  children?: ComponentChildren;
}

/**
 * The guesses that the game master or the host may accept. That cannot be undone, so it takes a pick and a
 * press, and new guesses go last, where they move nothing from under a finger.
 */
export function Overrule({ acceptable, step, onPick, seatNames, note, children }: OverruleProps) {
  const { move } = useRoom<GuessWhatMove>();
  const [picked, setPicked] = useState<string>();
  const guess = acceptable.find((candidate) => keyOf(candidate) === picked);

  const accept = ({ seat, text }: GuessWhatGuess) => move(step, { type: "accept", seat, text });

  return (
    <section class="gw-overrule one-column" aria-label="Guesses to accept">
      <header class="row">
        <small class="muted">{note}</small>
        {acceptable.length > 0 && (
          <Button kind="primary" small disabled={!guess} onClick={() => guess && accept(guess)}>
            Accept
          </Button>
        )}
      </header>
      <ul class="wrapping">
        {acceptable.map((miss) => (
          <li key={keyOf(miss)}>
            <button
              type="button"
              aria-pressed={miss === guess}
              onClick={() => {
                setPicked(keyOf(miss));
                onPick?.();
              }}
            >
              <bdi class="clipped">{labelOf(seatNames, miss.seat)}</bdi>{" "}
              <span dir="auto">{miss.text}</span>{" "}
              {miss.close && <small class="gw-tag">Close</small>}
            </button>
          </li>
        ))}
      </ul>
      {children}
    </section>
  );
}

function keyOf({ seat, text }: GuessWhatGuess): string {
  return `${seat} ${text}`;
}
