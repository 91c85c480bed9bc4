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
 * All that the contrast of an element's text depends on, as a number: its place among the classes
 * of the page, and the colours of everything down to the first solid ground.
 */
function lookOf(element) {
  const own = getComputedStyle(element);
  const theme = own.getPropertyValue("--if-light") + "/" + own.getPropertyValue("--if-dark");
  let look = [theme, own.color, own.font, own.textShadow, own.fill].join();
  let grounded = false;
  for (let layer = element; layer; layer = layer.parentElement) {
    const { backgroundColor, backgroundImage, opacity } = getComputedStyle(layer);
    look += [layer.localName, layer.getAttribute("class"), opacity];
    if (!grounded || opacity !== "1") look += backgroundColor + backgroundImage;
    grounded ||= backgroundColor.startsWith("rgb(");
  }
  let hash = 0;
  for (let at = 0; at < look.length; at++) hash = (hash * 31 + look.charCodeAt(at)) % 2 ** 47;
  return hash;
}

/** The looks that have passed. Judging contrast is most of axe's work, and screens share much. */
const legible = new Set();

const contrastRule = axe._audit.rules.find(({ id }) => id === "color-contrast");
const contrastCheck = axe._audit.checks["color-contrast"];
const { matches } = contrastRule;
const { evaluate } = contrastCheck;
contrastRule.matches = (element, ...rest) =>
  matches(element, ...rest) && !legible.has(lookOf(element));
contrastCheck.evaluate = function (element, ...rest) {
  const look = lookOf(element);
  const verdict = legible.has(look) || evaluate.call(this, element, ...rest);
  if (verdict === true) legible.add(look);
  return verdict;
};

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
