const TIMEOUT_MILLIS = 20_000;

/** Ends a request that takes too long. Safari 15 has no such signal of its own. */
export function requestTimeout(): AbortSignal {
  const controller = new AbortController();
  setTimeout(() => controller.abort(), TIMEOUT_MILLIS);
  return controller.signal;
}
