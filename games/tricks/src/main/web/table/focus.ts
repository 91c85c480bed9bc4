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

const CHOICES =
  ".hand button:enabled, .tray > button:enabled, .decision :is(button, input):enabled";

/**
 * Lets the left and right arrows walk through whatever may be chosen, from anywhere on the page.
 */
export function stepThroughChoices(event: KeyboardEvent): void {
  const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  const choices = [...document.querySelectorAll<HTMLElement>(CHOICES)];
  const amongRadios = event.target instanceof HTMLInputElement && event.target.type === "radio";
  if (!step || choices.length === 0 || amongRadios) return;
  event.preventDefault();
  const current = choices.indexOf(event.target as HTMLElement);
  const next = current < 0 ? Math.min(step, 0) : current + step;
  choices.at(next % choices.length)?.focus();
}
