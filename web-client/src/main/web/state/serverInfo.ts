import type { ServerInfo } from "protocol";
import { Store } from "../lib/store";
import { api } from "../net/api";

/** Which ways in the host has left open. No page is drawn before the server has said. */
export const newcomers = new Store<ServerInfo>({ registrationOpen: true, guestsOpen: true });

export async function loadNewcomers(): Promise<void> {
  newcomers.set(await api.server());
}
