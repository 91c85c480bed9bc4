import { navigate } from "../browser/router";
import { recall } from "../lib";
import { api, connection } from "../net";
import type { OptionValues } from "./options";
import { session, setSession } from "./session";

/** Makes a table for friends to join, and goes to its lobby. */
export async function openTable(game: string, options: OptionValues): Promise<void> {
  const { room } = await connection.request({ type: "room.create", game, options });
  navigate(`/r/${room}`);
}

/** Starts a game alone or with bots, and goes to it. A visitor is given a guest name. */
export async function playAlone(game: string, options: OptionValues): Promise<void> {
  if (!session.value) setSession(await api.playAsGuest({}));
  const { room = "" } = await connection.request({
    type: "room.create",
    game,
    options,
    botTakeover: recall("botTakeover") ?? true,
  });
  await connection.request({ type: "room.start", room });
  navigate(`/r/${room}`);
}

/** Takes a seat among others who are waiting for this game, and goes to it. */
export async function quickMatch(game: string, { replace = false } = {}): Promise<void> {
  const from = location.pathname;
  const { room = "" } = await connection.request({ type: "quick.join", game });
  // Whoever went elsewhere meanwhile must not be dealt in unawares.
  if (location.pathname === from) navigate(`/r/${room}`, { replace });
  else if (location.pathname !== `/r/${room}`)
    await connection.request({ type: "room.detach", room });
}
