// Finds controls as a person would, for the tests that go through WebDriver. See Phone.java.

const CONTROLS = "a, button, input, label, select, summary, textarea";

function scopeOf(part) {
  return document.querySelector("dialog[open]") ?? document.querySelector(part);
}

/** The control with this name, or the first that a selector beginning with a dot matches. */
function find(name) {
  const scope = scopeOf("body");
  const named = (control) =>
    (control.getAttribute("aria-label") ?? control.textContent.trim()) === name;
  const found = name.startsWith(".")
    ? scope.querySelector(name)
    : [...scope.querySelectorAll(CONTROLS)].find(named);
  return found && !found.matches(":disabled") ? found : null;
}

/** Gives the page the styles that it has for fingers, such as Speed Math's number pad. */
function actAsTouchScreen() {
  for (const { media } of document.styleSheets[0].cssRules) {
    if (/hover: hover/.test(media?.mediaText)) media.mediaText = "not all";
    if (/hover: none|pointer: coarse/.test(media?.mediaText)) media.mediaText = "all";
  }
}

/** The middle, or of a card the corner, which is all that a fan leaves showing. */
function pointOf(control) {
  const { left, top, width, height } = control.getBoundingClientRect();
  const [across, down] = control.closest(".hand") ? [16, 24] : [width / 2, height / 2];
  return [Math.round(left + across), Math.round(top + down)];
}

/** Ends whatever is sliding or fading in. Anything longer is a clock, or lingers before it goes. */
function settle() {
  for (const animation of document.getAnimations()) {
    if (animation.effect.getComputedTiming().activeDuration <= 3000) animation.finish();
  }
}

/** Where to tap, once a tap there would reach the control. */
function aim(name) {
  const control = find(name);
  if (!control) return null;
  settle();
  control.scrollIntoView({ block: "nearest" });
  const point = pointOf(control);
  return control.contains(document.elementFromPoint(...point)) ? point : null;
}

function isPainted(element) {
  const { backgroundColor, backgroundImage, opacity } = getComputedStyle(element);
  return opacity !== "0" && (backgroundColor !== "rgba(0, 0, 0, 0)" || backgroundImage !== "none");
}

/** Controls that something hides from the eye or the finger, and sideways scroll. */
function faults(part) {
  settle();
  const sheet = document.styleSheets[0];
  const shown = [...scopeOf(part).querySelectorAll(`:is(${CONTROLS}):not(:disabled)`)].filter(
    (control) => control.checkVisibility() && !control.matches("label > input"),
  );
  const { scrollX, scrollY } = window;
  const found = shown.flatMap((control) => {
    // In the middle of the screen, where a toast hides only what cannot be scrolled from under it.
    control.scrollIntoView({ block: "center", inline: "nearest" });
    const point = pointOf(control);
    const touched = document.elementFromPoint(...point);
    // A toast lets taps through, and so is met only once it is made to take them.
    sheet.insertRule("* { pointer-events: auto !important }");
    const stack = document.elementsFromPoint(...point);
    sheet.deleteRule(0);
    const depth = stack.findIndex((element) => control.contains(element));
    if (depth < 0) return [`${describe(control)} is out of reach`];
    const cover = stack.slice(0, depth).find(isPainted) ?? (control.contains(touched) || touched);
    return cover === true ? [] : [`${describe(cover)} covers ${describe(control)}`];
  });
  scrollTo(scrollX, scrollY);
  if (shown.length === 0) found.push(`There is no control in ${part}`);
  const toasts = document.querySelector(".toasts").offsetHeight;
  if (toasts > innerHeight / 4) found.push(`The toasts are ${toasts}px high`);
  const { scrollWidth, clientWidth } = document.documentElement;
  if (scrollWidth > clientWidth) found.push(`${scrollWidth}px of page in ${clientWidth}px`);
  return found;
}

/** What is found with a toast that fills the screen, as WebKit once drew it. */
function faultsUnderAHugeToast() {
  const toast = document.createElement("p");
  toast.className = "toast";
  toast.style.height = "100vh";
  document.querySelector(".toasts").append(toast);
  const found = faults("main");
  toast.remove();
  return found;
}

function describe(element) {
  const name = element.getAttribute("aria-label") ?? element.textContent.slice(0, 30);
  return `${[element.localName, ...element.classList].join(".")} "${name}"`;
}
