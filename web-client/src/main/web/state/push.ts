import type { PushSubscriptionForm, Session } from "protocol";
import { currentSubscription, pushObstacle, subscribeAfresh } from "../browser/push";
import { askPermission, dismissSystemNotices, permission } from "../browser/systemNotifications";
import { forget, recall, remember, Store } from "../lib";
import { api, Refusal } from "../net";
import { session, setSession } from "./session";

/** Whom this browser's subscription is for. */
const KEY = "push";

interface Kept {
  user: string;
  endpoint: string;
}

/** Whether this browser takes the signed-in person's pushes; undefined until that is known. */
export const pushOn = new Store<boolean | undefined>(undefined);

/** Keeps the browser's subscription to the person who made it, and to nobody who comes after. */
export function watchPush(): void {
  let user: string | null | undefined;
  session.changes.subscribe((current) => {
    const now = current === undefined ? undefined : (current?.user.id ?? null);
    if (now === user) return;
    user = now;
    pushOn.set(undefined);
    reconcileInTurn();
  });
}

let reconciled = Promise.resolve();

function reconcileInTurn(): void {
  reconciled = reconciled.then(reconcile).then(
    (on) => pushOn.set(on),
    () => pushOn.set(false),
  );
}

async function reconcile(): Promise<boolean> {
  const kept = recall<Kept>(KEY);
  const me = session.value;
  if (!kept || pushObstacle()) return false;
  const subscription = await currentSubscription();
  if (kept.user !== me?.user.id) {
    forget(KEY);
    dismissSystemNotices(() => true);
    await subscription?.unsubscribe();
    return false;
  }
  if (permission.value !== "granted") return false;
  // A browser may replace or drop its subscription at any time.
  if (subscription?.endpoint !== kept.endpoint) await subscribe();
  return (await api.pushDevices()).items.some(({ current }) => current);
}

async function subscribe(): Promise<void> {
  const me = session.value;
  if (!me) return;
  const subscription = await subscribeAfresh((await api.pushKey()).publicKey);
  await api.subscribe(subscription.toJSON() as PushSubscriptionForm);
  remember(KEY, { user: me.user.id, endpoint: subscription.endpoint });
}

/** Takes up a new sign-in. A guest who brings their games is the same person, so their pushes go on. */
export async function takeSignIn(answering: Promise<Session>, bringGuest: boolean): Promise<void> {
  // Read now, since the guest's socket may close, and so end their pushes, before the answer comes.
  const me = session.value;
  const keepsPush = bringGuest && me?.guest && recall<Kept>(KEY)?.user === me.user.id;
  const answer = await answering;
  if (!keepsPush) return setSession(answer);
  await reconciled;
  // No subscription has this endpoint, so a new one is made.
  remember(KEY, { user: answer.user.id, endpoint: "" });
  setSession(answer);
  reconcileInTurn();
}

/** Must follow a tap. It rejects with a refusal that says what stood in the way. */
export async function turnPushOn(): Promise<void> {
  await askPermission();
  if (permission.value !== "granted") return;
  try {
    await subscribe();
  } catch (caught) {
    if (caught instanceof Refusal) throw caught;
    throw new Refusal(
      "no_push_service",
      "This browser could not reach its push service, so you are told only while a Parlor tab is open.",
    );
  }
  pushOn.set(true);
  // The times in notices, and quiet hours, go by the zone of the device that was set up last.
  await api.saveNoticeSettings({ ...(await api.noticeSettings()), timeZone: deviceTimeZone() });
}

export async function turnPushOff(): Promise<void> {
  const subscription = await currentSubscription();
  if (subscription) await api.unsubscribe({ endpoint: subscription.endpoint });
  forget(KEY);
  pushOn.set(false);
  await subscription?.unsubscribe();
}

export function deviceTimeZone(): string {
  return new Intl.DateTimeFormat().resolvedOptions().timeZone;
}
