let registration: Promise<ServiceWorkerRegistration> | undefined;

/** Browsers offer one only on HTTPS and localhost. */
export const hasWorker = "serviceWorker" in navigator;

/**
 * Uses the service worker, starting it if need be. Parlor works without it, so failure is quiet.
 */
export function withWorker(use?: (worker: ServiceWorkerRegistration) => Promise<void>): void {
  if (!hasWorker) return;
  registration ??= navigator.serviceWorker
    .register("/service-worker.js")
    .then(() => navigator.serviceWorker.ready);
  registration.then(use).catch(() => {
    registration = undefined;
  });
}
