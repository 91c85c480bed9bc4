import { requestTimeout } from "../lib/timeout";

/** The server writes a digest of the whole client over these letters, in every file. */
export const CLIENT_VERSION = "%PARLOR_CLIENT%";

/** The version that a reload would bring, or nothing if the server cannot be reached. */
export async function servedVersion(): Promise<string | undefined> {
  try {
    const response = await fetch("/version.json", { signal: requestTimeout() });
    return (await response.json()).version;
  } catch {
    return undefined;
  }
}
