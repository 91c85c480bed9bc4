import { Store } from "../lib/store";

/** Whether the device believes that it has a network. It may be wrong, so this only picks words. */
export const online = new Store(navigator.onLine);

for (const change of ["online", "offline"]) {
  addEventListener(change, () => online.set(navigator.onLine));
}
