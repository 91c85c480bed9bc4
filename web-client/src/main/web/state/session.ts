import type { EndedSignIn, Session, User } from "protocol";
import { forgetAll, Store } from "../lib";
import { api, connection, Refusal, signInLapsed } from "../net";

const RETRY_MILLIS = 2_000;

/** Who is signed in: null for nobody, and undefined until the server has said. */
export const session = new Store<Session | null | undefined>(undefined);

/** Why this browser is signed out, if a ban or a new password is the cause. */
export const endedSignIn = new Store<EndedSignIn | null>(null);

/** Stores a sign-in whose cookie has just been set, or null after signing out. */
export function setSession(next: Session | null): void {
  // Closing drops the unanswered messages, which must not be sent again as someone else.
  if (next?.user.id !== session.value?.user.id) connection.close();
  if (next) connection.open();
  endedSignIn.set(null);
  session.set(next && { user: next.user, guest: next.guest });
}

/** Stores the signed-in user's new name or avatar. */
export function updateSessionUser(user: User): void {
  const current = session.value;
  if (current?.user.id !== user.id) return;
  if (current.user.name !== user.name || current.user.avatar !== user.avatar)
    session.set({ ...current, user });
}

/** Calls back whenever someone else, or nobody, becomes signed in. */
export function onUserChange(forget: () => void): void {
  let user = session.value?.user.id;
  session.changes.subscribe((current) => {
    if (current?.user.id !== user) forget();
    user = current?.user.id;
  });
}

export async function signOut(): Promise<void> {
  await api.signOut();
  // The next person at this browser must not find what was typed and never sent.
  forgetAll("draft.");
  setSession(null);
}

/** Learns who is signed in, and follows sign-ins and sign-outs made in other tabs. */
export function watchSession(): void {
  connection.signedOut.subscribe(() => {
    session.set(null);
    refresh();
  });
  signInLapsed.subscribe(refresh);
  connection.messages.subscribe((message) => {
    if (message.type === "account.changed") updateSessionUser(message.user);
  });
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) refresh();
  });
  refresh();
}

async function refresh(): Promise<void> {
  const before = session.value;
  try {
    const current = await api.currentSession();
    const overtaken = session.value !== before;
    if (overtaken) return;
    if (before === undefined || !isSame(before, current)) setSession(current);
    else if (current) updateSessionUser(current.user);
    if (!current) await loadEndedSignIn();
  } catch (caught) {
    Refusal.from(caught);
    if (session.value === undefined) setTimeout(refresh, RETRY_MILLIS);
  }
}

async function loadEndedSignIn(): Promise<void> {
  const found = await api.endedSignIn();
  if (!session.value) endedSignIn.set(found);
}

function isSame(one: Session | null, other: Session | null): boolean {
  return one?.user.id === other?.user.id && one?.guest === other?.guest;
}
