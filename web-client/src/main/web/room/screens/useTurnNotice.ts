import { useEffect } from "preact/hooks";
import { drawAttention, withdraw } from "../../state/notifications";

/** Tells someone in another tab or app that a table is waiting for them. */
export function useTurnNotice(game: string, room: string, step: number | undefined): void {
  useEffect(() => {
    if (step === undefined) return;
    const tag = `turn ${room}`;
    drawAttention(`Your turn in ${game}`, tag, { toast: false });
    return () => withdraw(tag);
  }, [game, room, step]);
}
