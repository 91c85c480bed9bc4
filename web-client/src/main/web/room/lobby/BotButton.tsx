import type { SeatInfo } from "protocol";
import { Button } from "../../ui/Button";
import { useRoom } from "../session/room";

/** Lets the host put a bot in a free seat, or take one out. */
export function BotButton({ seat: { seat, user, bot } }: { seat: SeatInfo }) {
  const { game, isHost, act } = useRoom();
  if (!isHost || user || game.peopleOnly) return null;
  const label = bot ? `Remove ${bot}` : "Add a bot";
  return (
    <Button
      small
      icon={bot ? "close" : "bot"}
      aria-label={label}
      title={label}
      onClick={() => act({ type: bot ? "room.removeBot" : "room.addBot", seat })}
    />
  );
}
