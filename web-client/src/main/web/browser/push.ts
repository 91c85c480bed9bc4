import { hasWorker, worker } from "./serviceWorker";

/** Why this browser cannot take pushes, if it cannot. */
export type PushObstacle = "insecure" | "notInstalled" | "unsupported";

/** Only Apple's browsers have this, and on a phone or tablet only an installed app gets pushes. */
const { standalone } = navigator as { standalone?: boolean };
export const onIphone = standalone !== undefined && navigator.maxTouchPoints > 0;

export function pushObstacle(): PushObstacle | undefined {
  if (!isSecureContext) return "insecure";
  if (onIphone && !standalone) return "notInstalled";
  return hasWorker && "PushManager" in window && "Notification" in window
    ? undefined
    : "unsupported";
}

export async function currentSubscription(): Promise<PushSubscription | null> {
  return pushObstacle() ? null : (await worker()).pushManager.getSubscription();
}

/** Gives a new subscription, which no earlier user of this browser has had. */
export async function subscribeAfresh(applicationServerKey: string): Promise<PushSubscription> {
  await (await currentSubscription())?.unsubscribe();
  return (await worker()).pushManager.subscribe({ userVisibleOnly: true, applicationServerKey });
}
