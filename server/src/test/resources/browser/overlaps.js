// Gives a line for each two parts of a card table that lie on one another, and for each that is
// cut off. See TableLayoutBrowserTest.java.
async () => {
  const PARTS = `.team-score > *, .lone-scores li > *, .tray > *,
    .hand-facts > *, .table-tools button, .chair > *, .plate,
    .plate > *, .kitty > *, .trump-inlay > *, .trick-card .card-face, .decision,
    .dock > .icon-button, .prompt, .offer, .hand .card-face, .hand .card-back`;
  /** The parts within one of these are meant to overlap. */
  const PILES = ".seat, .middle, .hand, .offer";
  /** Boxes are upright, and so a little larger than the tilted cards in them. */
  const SLACK_PIXELS = 2;

  const table = document.querySelector(".card-table");
  await new Promise((laidOut) => new ResizeObserver(laidOut).observe(table));
  for (const animation of document.getAnimations()) animation.finish();

  // Everything would count as unseen under the sheet that keeps the page from being painted.
  document.adoptedStyleSheets = [];
  const parts = [...table.querySelectorAll(PARTS)].filter((part) =>
    part.checkVisibility({ opacityProperty: true, visibilityProperty: true }),
  );
  if (parts.length === 0) throw new Error("No part of the table can be seen");
  const nameOf = (part) =>
    `${part.getAttribute("class")} in ${part.parentElement.closest(`${PILES}, div`).className}`;
  const shared = (one, other) => {
    const [a, b] = [one, other].map((part) => part.getBoundingClientRect());
    return {
      width: Math.min(a.right, b.right) - Math.max(a.left, b.left),
      height: Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top),
    };
  };
  const faults = new Set();
  parts.forEach((part, index) => {
    for (const other of parts.slice(index + 1)) {
      const { width, height } = shared(part, other);
      const depth = Math.round(Math.min(width, height));
      if (depth > SLACK_PIXELS && !part.closest(PILES)?.contains(other)) {
        faults.add(`${nameOf(part)} overlaps ${nameOf(other)} by ${depth}px`);
      }
    }
  });
  for (const part of [...parts, ...table.querySelectorAll(".outcome .button")]) {
    const whole = part.getBoundingClientRect();
    const shown = shared(part, part.parentElement.closest(".plate, .outcome, .card-table"));
    const cut = Math.round(Math.max(whole.width - shown.width, whole.height - shown.height));
    if (cut > SLACK_PIXELS) faults.add(`${nameOf(part)} sticks out by ${cut}px`);
  }
  for (const text of table.querySelectorAll(".team-score > small, .prompt, .decision .button")) {
    if (text.scrollWidth > text.clientWidth + 1) faults.add(`"${text.textContent}" is too wide`);
  }
  return [...faults];
};
