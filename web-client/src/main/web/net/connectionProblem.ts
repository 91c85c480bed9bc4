import { Emitter, Store } from "../lib";
import { api } from "./api";
import { connection } from "./connection";
import { Refusal } from "./Refusal";

const LIMITS = ["server_full", "too_many_sockets", "rate_limited"];
const FAILURES_PER_RECHECK = 3;

/** The server turns our socket away, or something on the way lets pages through and not sockets. */
type ConnectionProblem = { kind: "limit"; message: string } | { kind: "blocked" };

/** Why the socket will not open, if that is known. */
export const connectionProblem = new Store<ConnectionProblem | undefined>(undefined);

/** Fires when the socket will not open because the server no longer knows our sign-in. */
export const signInLapsed = new Emitter();

/** A browser hides why a socket failed to open, so each failure is followed by a plain request. */
export function watchConnectionProblems(): void {
  let wasAdmitted = false;
  let failures = 0;
  connection.status.changes.subscribe((status) => {
    if (status === "connecting") return;
    wasAdmitted = false;
    connectionProblem.set(undefined);
  });
  connection.failedToOpen.subscribe(async () => {
    // A server that is full has enough to do.
    if (connectionProblem.value && ++failures % FAILURES_PER_RECHECK !== 0) return;
    // One admission proves nothing, since the server may have come up just after the socket failed.
    const failedThoughAdmitted = wasAdmitted;
    const refusal = await api.admission().catch(Refusal.from);
    if (connection.status.value !== "connecting") return;
    wasAdmitted = !refusal;
    if (!refusal) connectionProblem.set(failedThoughAdmitted ? { kind: "blocked" } : undefined);
    else if (LIMITS.includes(refusal.code))
      connectionProblem.set({ kind: "limit", message: refusal.message });
    else {
      connectionProblem.set(undefined);
      if (!refusal.temporary) signInLapsed.emit();
    }
  });
}

/** Whether the device believes that it has a network. It may be wrong, so this only picks words. */
export const online = new Store(navigator.onLine);

for (const change of ["online", "offline"]) {
  addEventListener(change, () => online.set(navigator.onLine));
}
