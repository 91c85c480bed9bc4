import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { missingFromScript, missingFromStyles, OLDEST } from "./compatibility";

const built = (file) => readFileSync(`target/classes/web/${file}`, "utf8");

/** What an old browser lacks, and why it may. */
const STYLES_DONE_WITHOUT = {
  "@container": "browser/containerQueries.ts stands in",
  container: "browser/containerQueries.ts stands in",
  "container-type": "browser/containerQueries.ts stands in",
  ":popover-open": "the hint then stays within the table",
  "overflow: clip": "it is hidden instead wherever more than a corner would show",
  "text-size-adjust": "only phones adjust text, and they have it with the prefix",
  "cursor: default": "a phone has no cursor",
  "cursor: pointer": "a phone has no cursor",
  "cursor: progress": "a phone has no cursor",
  "forced-color-adjust": "Safari has no forced colours",
  "overscroll-behavior": "cosmetic",
  "scrollbar-width": "cosmetic",
  "text-wrap": "cosmetic",
  "user-select: all": "cosmetic",
};

const SCRIPT_DONE_WITHOUT = {
  Notification: "browser/systemNotifications.ts asks first",
  "Notification.permission": "browser/systemNotifications.ts asks first",
  "Notification.requestPermission": "browser/systemNotifications.ts asks first",
  ".getNotifications()": "browser/systemNotifications.ts asks first",
  ".getSubscription()": "pushObstacle() looks for PushManager first",
  ".showNotification()": "browser/systemNotifications.ts asks first",
  "navigator.share": "its button shows only where it works",
  "navigator.wakeLock": "a blank video stands in",
};

test("the styles use nothing else that the oldest browsers lack", () => {
  // The list may have more than the bundle uses, since any game may have been removed.
  const missing = missingFromStyles(built("main.css"));
  expect(missing.filter((feature) => !(feature in STYLES_DONE_WITHOUT))).toEqual([]);
});

test("the scripts use nothing else that the oldest browsers lack", () => {
  const scripts = ["main.js", "chunk.js", "pages.js", "console.js", "theme.js", "service-worker.js"]
    .map(built)
    .join("\n");
  expect(missingFromScript(scripts).sort()).toEqual(Object.keys(SCRIPT_DONE_WITHOUT).sort());
});

test("every container query is of the kind that Safari 15 is taught", () => {
  const styles = built("main.css");
  const bound = /\((min|max)-((width|height): [\d.]+r?em|aspect-ratio: [\d.]+( \/ [\d.]+)?)\)/
    .source;
  const queries = styles.match(/@container[^{]*/g);
  expect(queries.length).toBeGreaterThan(0);
  for (const query of queries)
    expect(query).toMatch(RegExp(`^@container \\w+ (${bound}( and )?)+$`));
  expect(styles).not.toMatch(/\dcq(?![wh])|container-name/);
});

test("a browser that is too old is told the versions that the client is compiled for", () => {
  for (const [browser, version] of OLDEST) {
    const name = browser === "safari_ios" ? "iOS" : browser;
    expect(built("index.html")).toMatch(RegExp(`${name}[a-z ]* ${version}\\b`, "i"));
  }
});

test("planted features are found", () => {
  expect(
    missingFromStyles(
      `@starting-style{a:user-valid{color:color-mix(in srgb,red,blue);height:1lh;display:grid}}
       @media (width<44rem){a{text-size-adjust:100%;grid-template-rows:subgrid}}`,
    ),
  ).toEqual([
    "text-size-adjust",
    "grid-template-rows: subgrid",
    "color-mix()",
    "lh",
    "@starting-style",
    ":user-valid",
    "@media (width<44rem)",
  ]);
  expect(
    missingFromScript(
      "requestIdleCallback(AbortSignal.timeout(1));a.toSorted().at(1);a.showPopover?.()",
    ),
  ).toEqual(["requestIdleCallback", "AbortSignal.timeout", ".toSorted()"]);
});
