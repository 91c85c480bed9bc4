import { navigate } from "../browser/router";
import { recall } from "../lib/storage";
import { api } from "../net/api";
import { connection } from "../net/connection";
import type { OptionValues } from "./options";
import { session, setSession } from "./session";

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
