import type { SeatInfo } from "protocol";
import { Button } from "../../ui";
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

/** How well a seat's bot plays, which the host can change. */
export function BotLevel({ seat: { seat, bot, botLevel } }: { seat: SeatInfo }) {
  const { act } = useRoom();
  const choose = (basic: boolean) =>
    act({ type: "room.setBot", seat, level: basic ? "basic" : "expert" });
  return (
    <select
      class="bot-level"
      aria-label={`How well ${bot} plays`}
      value={botLevel}
      onChange={({ currentTarget }) => choose(currentTarget.value === "basic")}
    >
      <option value="expert">Expert bot</option>
      <option value="basic">Basic bot</option>
    </select>
  );
}
