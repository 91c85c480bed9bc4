// Gives a line for each text that is cut off, broken within a word or printed over another, and
// for whatever scrolls sideways. See LargeTextBrowserTest.java.
async () => {
  /** A line's box is taller than its letters, and so may reach this far into the next. */
  const LEADING = 0.3;
  const SLACK_PIXELS = 2;
  /** Pictures, cards that are meant to overlap, and a row that is meant to be swiped. */
  const EXEMPT = ".unseen, .announcer, .skip-link, .logo, [aria-hidden], svg, select, .meme-scores";

  await new Promise((laidOut) => new ResizeObserver(laidOut).observe(document.body));
  for (const animation of document.getAnimations()) {
    if (animation.effect.getComputedTiming().activeDuration <= 3000) animation.finish();
  }
  const scope =
    document.querySelector("dialog[open]") ??
    document.querySelector(".menu-list, .outcome, .hint") ??
    document.body;
  const faults = new Set();
  const nameOf = (element) => [element.localName, ...element.classList].join(".");

  for (const element of [document.documentElement, ...scope.querySelectorAll("*")]) {
    const scrolls = !element.parentElement || getComputedStyle(element).overflowX === "auto";
    if (scrolls && !element.closest(EXEMPT) && element.scrollWidth > element.clientWidth + 1) {
      faults.add(`${nameOf(element)} scrolls sideways`);
    }
  }

  /** The words of the page, each with its box and whatever cuts it short on purpose. */
  const words = [];
  const texts = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const text = texts.currentNode;
    const element = text.parentElement;
    // A toast, and whatever sticks to the screen, is meant to lie over the page.
    if (element.closest(`${EXEMPT}, .toast`)) continue;
    const row = element.closest("tr") ?? element;
    if (getComputedStyle(row).position === "sticky") continue;
    if (!element.checkVisibility({ visibilityProperty: true })) continue;
    for (const { 0: word, index } of text.data.matchAll(/[^\s–-]+/g)) {
      const range = new Range();
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      const [box, rest] = range.getClientRects();
      const name = `"${word}" in ${nameOf(element)}`;
      if (rest && rest.top > box.top && word.length <= 12) faults.add(`${name} is broken`);
      if (box && isShown(element, box, name)) words.push({ text, box, name });
    }
  }

  /** Notes a fault if the word is cut off with no ellipsis and no way to scroll to it. */
  function isShown(element, box, name) {
    const leading = box.height * LEADING;
    for (let around = element; scope.contains(around); around = around.parentElement) {
      const { overflowX, overflowY, textOverflow, webkitLineClamp } = getComputedStyle(around);
      if (overflowX === "visible") continue;
      const { left, right, top, bottom } = around.getBoundingClientRect();
      const beside = Math.max(left - box.left, box.right - right) > SLACK_PIXELS;
      const beyond = Math.max(top - box.top, box.bottom - bottom) > leading;
      if (!beside && !beyond) continue;
      const meant = beside ? textOverflow === "ellipsis" : overflowY === "auto";
      if (!meant && webkitLineClamp === "none") faults.add(`${name} is cut off`);
      return false;
    }
    if (box.left < -SLACK_PIXELS) faults.add(`${name} is off the screen`);
    return true;
  }

  words.forEach((one, index) => {
    for (const other of words.slice(index + 1)) {
      const [a, b] = [one.box, other.box];
      const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
      const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
      const overlap = across > SLACK_PIXELS && down > Math.max(a.height, b.height) * LEADING;
      if (overlap && one.text !== other.text) faults.add(`${one.name} overlaps ${other.name}`);
    }
  });
  if (words.length === 0) faults.add("There is no text");
  return [...faults];
};
