import { counted, useStore } from "../../lib";
import { Button, Dialog } from "../../ui";
import { useRoom } from "../session";

/** What happened at a daily table since this player last looked. */
export function MissedDialog() {
  const { session, info, game, mySeat } = useRoom();
  const tables = useStore(session.missed);
  if (!tables || !mySeat || tables[0]?.game !== game.id) return null;
  const lines = game.recount?.(tables, info.seats, mySeat.seat) ?? [
    `${counted(tables.length - 1, "move")} since then.`,
  ];
  if (lines.length === 0) return null;
  const close = () => session.missed.set(undefined);
  return (
    <Dialog title="Since you last looked" onClose={close}>
      <ol class="missed divided">
        {lines.map((line, index) => (
          <li key={index}>{line}</li>
        ))}
      </ol>
      <Button kind="primary" onClick={close}>
        To the table
      </Button>
    </Dialog>
  );
}
