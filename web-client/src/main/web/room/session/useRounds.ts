import type { RoomLog, RoundLogUnion } from "protocol";
import { type Reloadable, useLoaded } from "../../net/useLoaded";
import { useRoom } from "./room";

/** The match's finished hands or rounds, fetched again whenever `progress` changes. */
export function useRounds(
  progress: unknown,
  part?: Pick<RoomLog, "skip" | "limit">,
): Reloadable<RoundLogUnion[]> {
  const { session } = useRoom();
  return useLoaded(async () => {
    const { rounds = [] } = await session.request({ type: "room.log", ...part });
    return rounds;
  }, progress);
}
