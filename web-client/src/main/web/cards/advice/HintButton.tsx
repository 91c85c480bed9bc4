import { useState } from "preact/hooks";
import type { Hint, MoveUnion } from "protocol";
import { useRoom } from "../../rooms/room";
import { Button, IconButton } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { toastRefusal } from "../../ui/Toasts";
import { Choices } from "./Choices";
import { type Labeller, MoveName } from "./MoveName";

interface HintButtonProps {
  /** The step of the question on the table, if it is ours to answer. */
  asked?: number;
  label: Labeller;
  choose(move: MoveUnion): void;
}

/** Asks the expert about the move in hand, and offers to make the one it advises. */
export function HintButton({ asked, label, choose }: HintButtonProps) {
  const { attendance } = useRoom();
  const [hint, setHint] = useState<Hint>();
  const close = () => setHint(undefined);
  const best = hint && hint.step === asked ? hint.choices[0]?.move : undefined;

  async function ask() {
    try {
      setHint((await attendance.request({ type: "room.hint" })).hint);
    } catch (caught) {
      toastRefusal(caught);
    }
  }

  function follow(move: MoveUnion) {
    close();
    choose(move);
  }

  return (
    <>
      <IconButton icon="hint" label="Hint" disabled={asked === undefined} onClick={ask} />
      {hint && best && (
        <Dialog title="Hint" onClose={close}>
          <p class="advised">
            From what you can see, the expert chooses <MoveName move={best} label={label} />
          </p>
          <Choices choices={hint.choices} reason={hint.reason} label={label} />
          <div class="actions hint-actions">
            <Button onClick={close}>I'll decide</Button>
            <Button kind="primary" onClick={() => follow(best)}>
              Make that move
            </Button>
          </div>
        </Dialog>
      )}
    </>
  );
}
