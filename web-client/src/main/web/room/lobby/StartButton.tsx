import { counted } from "../../lib/text";
import { Button } from "../../ui/Button";
import { hostOf, mayStart, occupantOf, playersMissing, useRoom } from "../session/room";

/** The way to start the game, or else what it is waiting for. */
export function StartButton() {
  const room = useRoom();
  const free = room.info.seats.filter((seat) => !occupantOf(seat)).length;
  const missing = playersMissing(room);
  if (missing > 0) return <p class="aside">Waiting for {counted(missing, "more player")}</p>;
  if (!mayStart(room)) return <WaitingForHost />;
  return (
    <Button kind="primary" onClick={() => room.act({ type: "room.start" })}>
      {free > 0 && !room.game.peopleOnly ? `Start with ${counted(free, "bot")}` : "Start the game"}
    </Button>
  );
}

export function WaitingForHost() {
  const host = hostOf(useRoom().info)?.user?.name ?? "the host";
  return (
    <p class="aside">
      Waiting for <bdi>{host}</bdi> to start
    </p>
  );
}
