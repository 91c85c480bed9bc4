import type { Spectator } from "protocol";
import { listed } from "../../lib";
import type { Room } from "./room";

/** Those who are waiting for a seat, the next to sit first. */
export function queueOf({ info }: Room): Spectator[] {
  return (info.queue ?? []).flatMap((id) => info.spectators.filter(({ user }) => user.id === id));
}

export function isQueued({ info, session }: Room): boolean {
  return !!info.queue?.includes(session.user.id);
}

/** Whether the viewer is someone who could be in the queue. */
export function mayQueue({ info, session, mySeat }: Room): boolean {
  return !mySeat && !info.quick && !info.partOf && !session.onlyLooks;
}

/** Who would play a rematch, if the queue has a say in that. */
export function nextUp({ info, session }: Room): string | undefined {
  const { nextPlayers, seats, spectators } = info;
  if (!nextPlayers) return undefined;
  const others = [...seats, ...spectators].flatMap(({ user }) =>
    user && user.id !== session.user.id && nextPlayers.includes(user.id) ? [user.name] : [],
  );
  const names = nextPlayers.includes(session.user.id) ? ["you", ...others] : others;
  return `Next to play: ${listed(names)}`;
}
