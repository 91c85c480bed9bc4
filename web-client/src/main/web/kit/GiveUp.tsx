import { useRoom } from "../room/session";
import { Confirm, DialogButton } from "../ui";

interface GiveUpProps {
  step: number;
  /** The label of the button that confirms it. */
  action: string;
  /** What it costs. */
  children: string;
}

export function GiveUp({ step, action, children }: GiveUpProps) {
  const { move } = useRoom();
  const giveUp = () => move(step, { type: "giveUp" });
  const confirm = (close: () => void) => (
    <Confirm title="Give up?" action={action} onConfirm={giveUp} onClose={close}>
      {children}
    </Confirm>
  );
  return (
    <DialogButton kind="quiet" small dialog={confirm}>
      Give up
    </DialogButton>
  );
}
