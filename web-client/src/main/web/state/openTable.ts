import { navigate } from "../browser/router";
import { connection } from "../net/connection";
import type { OptionValues } from "./options";

/** Makes a table for friends to join, and goes to its lobby. */
export async function openTable(game: string, options: OptionValues): Promise<void> {
  const { room } = await connection.request({ type: "room.create", game, options });
  navigate(`/r/${room}`);
}
