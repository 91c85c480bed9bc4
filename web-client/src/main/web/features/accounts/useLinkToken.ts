import { useState } from "preact/hooks";
import { useListener } from "../../lib";

/** The secret of the link that led here. It is the fragment, which stays out of logs. */
export function useLinkToken(): string {
  const read = () => location.hash.slice(1);
  const [token, setToken] = useState(read);
  // A second link, pasted over the first, does not load the page again.
  useListener(window, "hashchange", () => setToken(read()));
  return token;
}
