import { IconButton, type Move, toastRefusal, useRoom } from "parlor/kit";
import { useState } from "preact/hooks";
import type { Hint } from "protocol";
import { HintPanel } from "./HintPanel";

interface HintButtonProps {
  /** The step of the question on the table, if it is ours to answer. */
  asked?: number;
  choose(move: Move): void;
}

/** Asks the expert about the move in hand, and shows the answer until that move is made. */
export function HintButton({ asked, choose }: HintButtonProps) {
  const { session } = useRoom();
  const [hint, setHint] = useState<Hint>();

  const ask = () =>
    session.request({ type: "room.hint" }).then((ack) => setHint(ack.hint), toastRefusal);

  return (
    <>
      <IconButton icon="hint" label="Hint" disabled={asked === undefined} onClick={ask} />
      {hint && hint.step === asked && (
        <HintPanel hint={hint} choose={choose} onClose={() => setHint(undefined)} />
      )}
    </>
  );
}
