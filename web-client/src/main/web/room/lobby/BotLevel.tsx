import type { SeatInfo } from "protocol";
import { useRoom } from "../session/room";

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
