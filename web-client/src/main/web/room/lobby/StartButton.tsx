import { counted } from "../../lib";
import { Button } from "../../ui";
import { hostOf, mayStart, occupantOf, playersMissing, useRoom } from "../session";
import { betterSize } from "./TableSize";

/** The way to start the game, or else what it is waiting for. */
export function StartButton() {
  const room = useRoom();
  // Bots make up the fewest players that the game allows, and no more.
  const bots =
    (room.info.minPlayers ?? room.game.minPlayers) - room.info.seats.filter(occupantOf).length;
  const missing = playersMissing(room);
  if (missing > 0) return <p class="aside">Waiting for {counted(missing, "more player")}</p>;
  if (!mayStart(room)) return <WaitingForHost />;
  return (
    <Button
      kind={betterSize(room) ? undefined : "primary"}
      onClick={() => room.act({ type: "room.start" })}
    >
      {bots > 0 ? `Start with ${counted(bots, "bot")}` : "Start the game"}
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
