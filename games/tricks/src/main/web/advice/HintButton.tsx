import type { Move } from "parlor/kit";
import { IconButton, toastRefusal, useRoom } from "parlor/kit";
import { useState } from "preact/hooks";
import type { Hint } from "protocol";
import { HintPanel } from "./HintPanel";
import type { Labeller } from "./MoveName";

interface HintButtonProps {
  /** The step of the question on the table, if it is ours to answer. */
  asked?: number;
  label: Labeller;
  choose(move: Move): void;
}

/** Asks the expert about the move in hand, and shows the answer until that move is made. */
export function HintButton({ asked, label, choose }: HintButtonProps) {
  const { session } = useRoom();
  const [hint, setHint] = useState<Hint>();

  async function ask() {
    try {
      setHint((await session.request({ type: "room.hint" })).hint);
    } catch (caught) {
      toastRefusal(caught);
    }
  }

  return (
    <>
      <IconButton icon="hint" label="Hint" disabled={asked === undefined} onClick={ask} />
      {hint && hint.step === asked && (
        <HintPanel hint={hint} label={label} choose={choose} onClose={() => setHint(undefined)} />
      )}
    </>
  );
}
