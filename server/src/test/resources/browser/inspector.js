// Runs beside axe, apart from the page's own scripts. See Inspector.java.

const WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
const ABOUT_COLOUR = ["color-contrast", "link-in-text-block"];

/** Anything longer is a clock running down, or something that lingers before it fades. */
const LONGEST_ENTRANCE_MS = 3000;

// axe yields between rules. Without that an audit is one task, and a game cannot move on under it.
globalThis.setTimeout = (next) => queueMicrotask(next);

/** Lets the page react to a new size or theme, then ends whatever is sliding or fading in. */
async function settle() {
  await new Promise(requestAnimationFrame);
  await new Promise(requestAnimationFrame);
  for (const animation of document.getAnimations()) {
    const { activeDuration } = animation.effect.getComputedTiming();
    if (activeDuration <= LONGEST_ENTRANCE_MS) animation.finish();
  }
}

/** axe passes any text that lies on a gradient, so the two that lie under most text go flat. */
const FLAT_GROUNDS = new CSSStyleSheet();
FLAT_GROUNDS.replaceSync(`
  body { background-image: none }
  .baize { background: var(--baize-lit) }`);

/**
 * How an element's text looks, as a number: its place among the classes of the page, and the colours
 * of its ancestors down to the first solid ground. A sibling that lies under it is not counted.
 */
function lookOf(element) {
  const own = getComputedStyle(element);
  const theme = own.getPropertyValue("--if-light") + "/" + own.getPropertyValue("--if-dark");
  const { place, ground } = layersOf(element);
  return hash([theme, own.color, own.fontSize, own.fontWeight, own.textShadow, place, ground]);
}

/** Kept for one run of axe, in which nothing changes. */
const layers = new Map();

function layersOf(element) {
  if (!element) return { place: 0, ground: 0 };
  if (!layers.has(element)) {
    const { backgroundColor, backgroundImage, opacity } = getComputedStyle(element);
    const above = layersOf(element.parentElement);
    const solid = backgroundColor.startsWith("rgb(") && opacity === "1";
    layers.set(element, {
      place: hash([above.place, element.localName, element.getAttribute("class"), opacity]),
      ground: hash([solid || above.ground, backgroundColor, backgroundImage]),
    });
  }
  return layers.get(element);
}

function hash(parts) {
  const text = parts.join();
  let sum = 0;
  for (let at = 0; at < text.length; at++) sum = (sum * 31 + text.charCodeAt(at)) % 2 ** 47;
  return sum;
}

/** The looks that have passed. Judging contrast is most of axe's work, and screens share much. */
const legible = new Set();

const contrastRule = axe._audit.rules.find(({ id }) => id === "color-contrast");
const contrastCheck = axe._audit.checks["color-contrast"];
const { matches } = contrastRule;
const { evaluate } = contrastCheck;
contrastRule.matches = (element, ...rest) =>
  mayHaveText(element) && !legible.has(lookOf(element)) && matches(element, ...rest);
contrastCheck.evaluate = function (element, ...rest) {
  const look = lookOf(element);
  const verdict = legible.has(look) || evaluate.call(this, element, ...rest);
  if (verdict === true) legible.add(look);
  return verdict;
};

function mayHaveText(element) {
  const hasOwn = [...element.childNodes].some((child) => child.nodeType === Node.TEXT_NODE);
  return hasOwn || element.matches("input, select, textarea");
}

/** Takes the looks that have passed on other pages, and gives all that are known. */
function shareLegible(looks) {
  for (const look of looks) legible.add(look);
  return [...legible];
}

async function violations(runOnly) {
  await settle();
  // This also lifts the sheet that keeps the page from being painted, but never for a whole frame.
  const sheets = [...document.adoptedStyleSheets];
  document.adoptedStyleSheets = [FLAT_GROUNDS];
  layers.clear();
  const results = await axe.run({
    runOnly,
    preload: false,
    iframes: false,
    resultTypes: ["violations"],
  });
  document.adoptedStyleSheets = sheets;
  return results.violations.flatMap((rule) =>
    rule.nodes.map((node) => {
      const reasons = [...node.any, ...node.all, ...node.none].map((check) => check.message);
      return `${rule.id}: ${node.target}\n    ${node.html.slice(0, 160)}\n    ${reasons.join("; ")}`;
    }),
  );
}

function allViolations() {
  return violations({ type: "tag", values: WCAG });
}

function colourViolations() {
  return violations({ type: "rule", values: ABOUT_COLOUR });
}

/** The page and an open dialog each scroll by themselves. */
async function overflow() {
  await settle();
  return [...document.querySelectorAll("html, .dialog-body")].flatMap(overflowOf);
}

function overflowOf(scroller) {
  const { scrollWidth, clientWidth } = scroller;
  if (scrollWidth <= clientWidth) return [];
  const edge = scroller.getBoundingClientRect().left + clientWidth;
  const culprits = [...scroller.querySelectorAll("body *")]
    .filter((element) => element.getBoundingClientRect().right > edge + 1)
    .slice(0, 5)
    .map((element) => [element.localName, ...element.classList].join("."));
  return [`overflow: ${scrollWidth}px of page in ${clientWidth}px: ${culprits.join(", ")}`];
}
