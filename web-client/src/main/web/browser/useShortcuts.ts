import { useListener } from "../lib";
import { preferences } from "./preferences";

/** Handles keys pressed anywhere but in a text field, a menu or a dialog. */
export function useShortcuts(handle: (event: KeyboardEvent) => void): void {
  useListener(document, "keydown", (event: KeyboardEvent) => {
    const busy = "input:not([type=radio], [type=checkbox]), dialog, [role=menu]";
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (/^\S$/.test(event.key) && !preferences.value.characterKeys) return;
    if (event.target instanceof Element && event.target.closest(busy)) return;
    handle(event);
  });
}
