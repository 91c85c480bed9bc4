import type { ServerInfo } from "protocol";
import { Store } from "../lib";
import { api } from "../net";

/** Whether the server takes new accounts and guests. No page is drawn until this has loaded. */
export const serverInfo = new Store<ServerInfo>({ registrationOpen: true, guestsOpen: true });

export async function loadServerInfo(): Promise<void> {
  serverInfo.set(await api.server());
}
