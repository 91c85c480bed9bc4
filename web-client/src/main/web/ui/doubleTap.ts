import "./double-tap.css";

/** A tap this soon after the last was aimed before its effect could be seen. */
const DOUBLE_TAP_MILLIS = 500;
/** How far from the first tap the second may land, in each direction. */
const REACH_PIXELS = [0, -20, 20];
/** A dialog is one too, since a tap on its backdrop closes it. */
const CONTROLS = "a, button, dialog, input, label, select, summary, textarea";
const ANY_CHANGE = { subtree: true, childList: true, attributes: true, characterData: true };

/** Where a pointer went down, and what was there to aim at. */
interface Press {
  x: number;
  y: number;
  control?: Element;
  words?: string | null;
  nearby: Set<Element | undefined>;
}

/**
 * Keeps the second tap of a double tap off any control that has just appeared under the finger.
 * Controls that were already there take taps at any speed, and keys are left alone.
 */
export function guardDoubleTaps(): void {
  let press: Press | undefined;

  function note({ clientX: x, clientY: y, target }: PointerEvent) {
    if ((target as Element).matches(".tap-shield")) return;
    const control = controlOf(target as Element);
    const nearby = new Set([control, ...controlsAround(x, y)]);
    press = { x, y, control, words: control?.textContent, nearby };
  }

  function judge(click: MouseEvent) {
    const byKey = click.detail === 0;
    const tap = press;
    press = undefined;
    if (byKey || !tap) return;
    // A finger's click goes to whatever is there as it lifts, which may have come since it landed.
    if (isNew(controlOf(click.target as Element), tap)) swallow(click);
    watch(tap);
  }

  addEventListener("pointerdown", note, { capture: true });
  addEventListener("click", judge, { capture: true });
}

let stopWatching: (() => void) | undefined;

/** For the length of a double tap, keeps the spot covered while something new lies there. */
function watch(tap: Press): void {
  stopWatching?.();
  const shield = shieldAt(tap);
  const observer = new MutationObserver(review);
  function review() {
    shield.remove();
    if (hasChanged(tap)) raise(shield);
    // The shield's own coming and going is no change.
    observer.takeRecords();
  }
  stopWatching = () => {
    observer.disconnect();
    shield.remove();
  };
  observer.observe(document.body, ANY_CHANGE);
  // An empty animation keeps real time even where a test has stopped the page's timers.
  document.body.animate(null, DOUBLE_TAP_MILLIS).onfinish = stopWatching;
  review();
}

/** A button that is given other words, as "Nudge" becomes "Let a bot play", is new as well. */
function hasChanged(tap: Press): boolean {
  return controlsAround(tap.x, tap.y).some((control) =>
    control === tap.control ? control?.textContent !== tap.words : isNew(control, tap),
  );
}

function isNew(control: Element | undefined, { nearby }: Press): boolean {
  return !!control && !nearby.has(control);
}

function shieldAt({ x, y }: Press): HTMLElement {
  const shield = document.createElement("div");
  shield.className = "tap-shield";
  shield.popover = "manual";
  shield.style.inset = `${y}px auto auto ${x}px`;
  // A touch that began on the shield ends there too, so it makes no click even if it outlasts it.
  for (const type of ["pointerdown", "mousedown", "touchend", "click"]) {
    shield.addEventListener(type, swallow);
  }
  return shield;
}

function raise(shield: HTMLElement): void {
  // An open dialog makes the rest of the page inert, and only a popover lies above it.
  const host = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  host.append(shield);
  shield.togglePopover?.(true);
}

function controlsAround(x: number, y: number): (Element | undefined)[] {
  return REACH_PIXELS.flatMap((across) =>
    REACH_PIXELS.map((down) => controlOf(document.elementFromPoint(x + across, y + down))),
  );
}

function controlOf(element: Element | null): Element | undefined {
  return element?.closest(CONTROLS) ?? undefined;
}

function swallow(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}
