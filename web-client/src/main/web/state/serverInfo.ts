import type { Restriction, ServerInfo } from "protocol";
import { isolated, Store, useStore, when } from "../lib";
import { api, connection, Refusal } from "../net";
import { onUserChange, session } from "./session";
/** How the server is run. No page is drawn until this has loaded. */
export const serverInfo = new Store<ServerInfo>({ registrationOpen: true, guestsOpen: true });

/** Whether this person is an administrator, or muted. */
export const accountStatus = new Store<{ admin: boolean; mute?: Restriction }>({ admin: false });

export async function loadServerInfo(): Promise<void> {
  serverInfo.set(await api.server());
}

/** Follows what administrators change. */
export function watchServer(): void {
  // The usual status is not sent.
  const reset = () => accountStatus.set({ admin: false });
  onUserChange(reset);
  connection.opened.subscribe(reset);
  // Someone who is signed out has no socket to be told by.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden && !session.value) loadServerInfo().catch(Refusal.from);
  });
  connection.messages.subscribe((message) => {
    if (message.type === "server.changed") serverInfo.set(message.server);
    else if (message.type === "account.status") accountStatus.set(message);
  });
}

export function useServerName(): string {
  return useStore(serverInfo).name ?? "Parlor";
}

/** "Until 9 Jan 2027, 14:32. The reason: Spam" */
export function termsOf({ until, reason }: Restriction): string {
  const end = until ? `Until ${when.format(until)}.` : "No end is set.";
  return reason ? `${end} The reason: ${isolated(reason)}` : end;
}
