import { navigate } from "../browser/router";
import { connection } from "../net/connection";

/** Takes a seat among others who are waiting for this game, and goes to it. */
export async function quickMatch(game: string, { replace = false } = {}): Promise<void> {
  const from = location.pathname;
  const { room = "" } = await connection.request({ type: "quick.join", game });
  // Whoever went elsewhere meanwhile must not be dealt in unawares.
  if (location.pathname === from) navigate(`/r/${room}`, { replace });
  else if (location.pathname !== `/r/${room}`)
    await connection.request({ type: "room.detach", room });
}
