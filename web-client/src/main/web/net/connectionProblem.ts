import { Emitter, Store } from "../lib/store";
import { api } from "./api";
import { connection } from "./connection";
import { Refusal } from "./Refusal";

const LIMITS = ["server_full", "too_many_sockets", "rate_limited"];
const FAILURES_PER_RECHECK = 3;

/** The server turns our socket away, or something on the way lets pages through and not sockets. */
type Obstacle = { kind: "limit"; message: string } | { kind: "blocked" };

/** Why the socket will not open, if that is known. */
export const obstacle = new Store<Obstacle | undefined>(undefined);

/** Fires when the socket will not open because the server no longer knows our sign-in. */
export const signInLapsed = new Emitter();

/** A browser hides why a socket failed to open, so each failure is followed by a plain request. */
export function watchObstacles(): void {
  let wasWelcome = false;
  let failures = 0;
  connection.status.changes.subscribe((status) => {
    if (status === "connecting") return;
    wasWelcome = false;
    obstacle.set(undefined);
  });
  connection.failedToOpen.subscribe(async () => {
    // A server that is full has enough to do.
    if (obstacle.value && ++failures % FAILURES_PER_RECHECK !== 0) return;
    // One welcome proves nothing, since the server may have come up just after the socket failed.
    const failedThoughWelcome = wasWelcome;
    const refusal = await api.admission().catch(Refusal.from);
    if (connection.status.value !== "connecting") return;
    wasWelcome = !refusal;
    if (!refusal) obstacle.set(failedThoughWelcome ? { kind: "blocked" } : undefined);
    else if (LIMITS.includes(refusal.code))
      obstacle.set({ kind: "limit", message: refusal.message });
    else {
      obstacle.set(undefined);
      if (!refusal.temporary) signInLapsed.emit();
    }
  });
}
