import { useEffect } from "preact/hooks";
import { dismissSystemNotice } from "../../browser/systemNotifications";
import { notify } from "../../state/notifications";

/** Tells someone in another tab or app that a table is waiting for them. */
export function useTurnNotice(game: string, room: string, step: number | undefined): void {
  useEffect(() => {
    if (step === undefined) return;
    const tag = `turn ${room}`;
    notify(`Your turn in ${game}`, tag, { toast: false });
    return () => dismissSystemNotice(tag);
  }, [game, room, step]);
}
