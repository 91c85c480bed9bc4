import type { PastGame, PastSeat } from "protocol";

/** A seat has no name once its player's account is deleted. */
export function nameAt(seat: PastSeat | undefined): string {
  return seat?.user?.name ?? seat?.bot ?? "Former player";
}

/** "12 min", "1 h 5 min". */
export function lengthOf({ startedAt, finishedAt }: PastGame): string {
  const minutes = Math.round((finishedAt - startedAt) / 60_000);
  if (minutes < 1) return "under a minute";
  return minutes < 60 ? `${minutes} min` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}
