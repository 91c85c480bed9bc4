import type { RoundLogUnion } from "protocol";
import { useLoaded } from "../net/useLoaded";
import { useRoom } from "./room";

/** The match's finished hands or rounds, fetched again whenever `progress` changes. */
export function useRounds(progress: unknown): RoundLogUnion[] | undefined {
  const { attendance } = useRoom();
  return useLoaded(() => attendance.request({ type: "room.log" }), progress).value?.rounds;
}
