import { CLIENT_VERSION, servedVersion } from "../net/version";

const POLL_MILLIS = 500;

/** Only `parlor dev` leaves this in the bundle. */
export async function reloadOnChange(): Promise<void> {
  const served = await servedVersion();
  if (served && served !== CLIENT_VERSION) location.reload();
  else setTimeout(reloadOnChange, POLL_MILLIS);
}
