import { type Card, paced, prefersReducedMotion } from "parlor/kit";

/** Where the card that last left the viewer's hand was, so that it flies from there. */
let departure: { card: Card; from: DOMRect } | undefined;

export function noteDeparture(card: Card, element: Element): void {
  departure = { card, from: element.getBoundingClientRect() };
}

export function flyIn(element: HTMLElement, card: Card, seat: number): void {
  const fromHand = departure?.card === card ? departure.from : undefined;
  departure = undefined;
  const from = fromHand ?? chairOf(seat);
  if (!from || prefersReducedMotion()) return;
  element.animate([{ transform: leap(element, from), opacity: fromHand ? 1 : 0 }, {}], {
    duration: paced(300),
    easing: "cubic-bezier(0.2, 0.8, 0.2, 1)",
  });
}

export function flyTo(element: HTMLElement, seat: number, duration: number): void {
  const to = chairOf(seat);
  if (!to || prefersReducedMotion()) return;
  element.animate(
    [
      { opacity: 1, offset: 0.7 },
      { transform: leap(element, to), opacity: 0 },
    ],
    {
      duration: Math.min(duration, paced(duration)),
      easing: "ease-in",
      fill: "forwards",
    },
  );
}

function chairOf(seat: number): DOMRect | undefined {
  return document.querySelector(`[data-chair="${seat}"]`)?.getBoundingClientRect();
}

/** The transform that lays an element over another place. */
function leap(element: HTMLElement, there: DOMRect): string {
  const here = element.getBoundingClientRect();
  const across = there.x + there.width / 2 - (here.x + here.width / 2);
  const down = there.y + there.height / 2 - (here.y + here.height / 2);
  return `translate(${across}px, ${down}px) scale(${there.height / here.height})`;
}
