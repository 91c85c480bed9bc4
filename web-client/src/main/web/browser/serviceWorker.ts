import { navigate } from "./router";

let registration: Promise<ServiceWorkerRegistration> | undefined;

/** Browsers offer one only on HTTPS and localhost. */
export const hasWorker = "serviceWorker" in navigator;

/** The service worker, started if need be. */
export function worker(): Promise<ServiceWorkerRegistration> {
  registration ??= navigator.serviceWorker.register("/service-worker.js").then(
    () => navigator.serviceWorker.ready,
    (failure) => {
      registration = undefined;
      throw failure;
    },
  );
  return registration;
}

/** Uses the service worker if there is one. Parlor works without it, so failure is quiet. */
export function withWorker(use?: (worker: ServiceWorkerRegistration) => Promise<void>): void {
  if (hasWorker)
    worker()
      .then(use)
      .catch(() => {});
}

/** Goes where a tapped notification leads, without loading the page again. */
export function followTappedNotifications(): void {
  if (!hasWorker) return;
  navigator.serviceWorker.onmessage = ({ data }) => navigate(data.open);
}
