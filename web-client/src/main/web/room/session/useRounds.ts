import type { RoomLog } from "protocol";
import { type Reloadable, useLoaded } from "../../net";
import type { GameData } from "../../net/wire";
import { type Room, useRoom } from "./room";

type Part = Pick<RoomLog, "skip" | "limit">;

/** The match's finished hands or rounds. There are none if the room has gone on to another game. */
export async function fetchRounds<Round>({ session, game }: Room, part?: Part): Promise<Round[]> {
  const { rounds = [] } = await session.request({ type: "room.log", ...part });
  return rounds.filter((round: GameData) => round.game === game.id) as Round[];
}

/** The same, fetched again whenever `progress` changes. */
export function useRounds<Round>(progress: unknown, part?: Part): Reloadable<Round[]> {
  const room = useRoom();
  return useLoaded(() => fetchRounds<Round>(room, part), progress);
}
