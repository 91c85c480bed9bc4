const CHOICES = ".hand button:enabled, .decision :is(button, input):enabled";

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
