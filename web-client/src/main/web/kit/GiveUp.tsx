import { useState } from "preact/hooks";
import { useRoom } from "../room/session/room";
import { Button } from "../ui/Button";
import { Confirm } from "../ui/Dialog";

interface GiveUpProps {
  step: number;
  /** The label of the button that confirms it. */
  action: string;
  /** What it costs. */
  children: string;
}

export function GiveUp({ step, action, children }: GiveUpProps) {
  const { act } = useRoom();
  const [asking, setAsking] = useState(false);
  return (
    <>
      <Button kind="quiet" small onClick={() => setAsking(true)}>
        Give up
      </Button>
      {asking && (
        <Confirm
          title="Give up?"
          action={action}
          onClose={() => setAsking(false)}
          onConfirm={() => act({ type: "room.move", step, move: { type: "giveUp" } })}
        >
          {children}
        </Confirm>
      )}
    </>
  );
}
