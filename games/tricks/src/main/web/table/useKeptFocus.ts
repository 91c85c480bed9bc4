import { useLayoutEffect, useRef } from "preact/hooks";

/**
 * Keeps the focus at the table as cards and questions come and go. It rests on the hand (for a
 * spectator, the felt), and moves to a question or a result that appears. It never lands on a
 * choice, which a stray key would make, and is never taken from the chat, a menu or a dialog.
 */
export function useKeptFocus() {
  const table = useRef<HTMLDivElement>(null);
  const lastPanel = useRef<HTMLElement | null>();
  useLayoutEffect(() => {
    const find = (selector: string) => table.current?.querySelector<HTMLElement>(selector);
    const rest = find(".hand") ?? find(".felt");
    const panel = find(".outcome, .decision:enabled");
    const focused = document.activeElement;
    const lost = focused?.matches("body, main, .card-table :disabled");
    const panelAppeared = panel && panel !== lastPanel.current && rest?.contains(focused);
    lastPanel.current = panel;
    if (lost || panelAppeared) (panel ?? rest)?.focus({ preventScroll: true });
  });
  return table;
}
