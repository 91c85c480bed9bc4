import type { RoomLog, RoundLogUnion } from "protocol";
import { useLoaded } from "../net/useLoaded";
import { useRoom } from "./room";

/** The match's finished hands or rounds, fetched again whenever `progress` changes. */
export function useRounds(
  progress: unknown,
  part?: Pick<RoomLog, "skip" | "limit">,
): RoundLogUnion[] | undefined {
  const { attendance } = useRoom();
  return useLoaded(() => attendance.request({ type: "room.log", ...part }), progress).value?.rounds;
}
