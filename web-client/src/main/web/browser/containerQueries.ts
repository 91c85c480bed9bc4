// Container queries and their units for Safari 15, which has neither. The published polyfill needs
// inline styles, which the content security policy forbids; edits through the CSSOM are allowed.

import { requestTimeout } from "../lib";
import { rulesIn } from "./styleRules";
import { textScale } from "./textSize";

/** The containers that one rule declares. Their size is kept in properties with its number. */
interface Kind {
  selector: string;
  name?: string;
  hasHeight: boolean;
}

/** A `@container` rule, turned into a `@media` rule that the script switches on and off. */
interface Query {
  name: string;
  condition: string;
  media: MediaList;
}

export const hasContainerQueries = CSS.supports("container-type", "size");

/** Rewrites the page's styles without container queries, and keeps them true from then on. */
export async function emulateContainerQueries(): Promise<void> {
  const sheet = document.styleSheets[0];
  if (!sheet?.href) return;
  const response = await fetch(sheet.href, { signal: requestTimeout() });
  if (!response.ok) throw new Error(`The styles could not be fetched again: ${response.status}`);
  const source = await response.text();
  const preludes: string[] = [];
  const lowered = source
    .replace(/@container ([^{]+)/g, (_, prelude) => `@media query-${preludes.push(prelude) - 1}`)
    .replace(/(-?[\d.]+)cq([wh])\b/g, "calc($1 * var(--cq$2, 1v$2))")
    .replace(/([{;\s])container(?:-type)?:/g, "$1--container:");
  while (sheet.cssRules.length > 0) sheet.deleteRule(sheet.cssRules.length - 1);
  sheet.insertRule(`@media all {${lowered}\n}`);
  const rules = rulesIn(sheet);
  const kinds = rules.flatMap(kindIn);
  for (const rule of kinds.flatMap(rulesFor)) sheet.insertRule(rule);
  const queries = rules.flatMap((rule) => queryIn(rule, preludes));
  follow(kinds, queries);
}

function kindIn(rule: CSSRule): Kind[] {
  if (!(rule instanceof CSSStyleRule)) return [];
  const [type, name] = rule.style.getPropertyValue("--container").split("/").reverse();
  if (!type) return [];
  return [{ selector: rule.selectorText, name: name?.trim(), hasHeight: type.trim() === "size" }];
}

/** A container's own lengths go by the container around it, so the units begin at its children. */
function rulesFor({ selector, hasHeight }: Kind, number: number): string[] {
  const own = `:where(${selector})`;
  const height = hasHeight ? `--cqh: var(--height-${number});` : "";
  return [
    `${own} { contain: layout ${hasHeight ? "size" : ""}; min-width: 0 }`,
    `${own} > *, ${own}::before, ${own}::after { --cqw: var(--width-${number}); ${height} }`,
  ];
}

function queryIn(rule: CSSRule, preludes: string[]): Query[] {
  if (!(rule instanceof CSSMediaRule) || !rule.media.mediaText.startsWith("query-")) return [];
  const condition = preludes[Number(rule.media.mediaText.slice("query-".length))] ?? "";
  return [{ name: condition.split(/[\s(]/)[0] ?? "", condition, media: rule.media }];
}

function follow(kinds: Kind[], queries: Query[]): void {
  const watchers = kinds.map((kind, number) => {
    const own = queries.filter(({ name }) => name === kind.name);
    const observer = new ResizeObserver((entries) => {
      for (const { target, contentRect } of entries) {
        if (!target.isConnected) continue;
        const { style } = target as HTMLElement;
        style.setProperty(`--width-${number}`, `${contentRect.width / 100}px`);
        style.setProperty(`--height-${number}`, `${contentRect.height / 100}px`);
        // Containers of one name are all of one size, so a query has one answer for the page.
        for (const query of own) switchTo(query, holds(query.condition, target, contentRect));
      }
    });
    let watched = new Set<Element>();
    // A container that keeps its size in pixels has another in rem. Watching it anew measures it.
    textScale.changes.subscribe(() => {
      observer.disconnect();
      for (const element of watched) observer.observe(element);
    });
    return () => {
      const present = new Set(document.querySelectorAll(kind.selector));
      for (const element of watched) if (!present.has(element)) observer.unobserve(element);
      for (const element of present) if (!watched.has(element)) observer.observe(element);
      if (present.size === 0) for (const query of own) switchTo(query, false);
      watched = present;
    };
  });
  new MutationObserver(() => {
    for (const look of watchers) look();
  }).observe(document.body, { subtree: true, childList: true, attributeFilter: ["class"] });
}

function switchTo({ media }: Query, on: boolean): void {
  const wanted = on ? "all" : "not all";
  if (media.mediaText !== wanted) media.mediaText = wanted;
}

/** Knows `min-` and `max-` of a length in rem or em, and of an aspect ratio, joined by `and`. */
function holds(condition: string, container: Element, { width, height }: DOMRectReadOnly): boolean {
  const measures: Record<string, number> = { width, height, "aspect-ratio": width / height };
  const units: Record<string, number> = {
    rem: fontSizeOf(document.documentElement),
    em: fontSizeOf(container),
  };
  const tests = condition.matchAll(/\((min|max)-([a-z-]+): *([\d.]+)(r?em)?(?: *\/ *([\d.]+))?/g);
  return [...tests].every(([, bound, feature = "", limit, unit = "", divisor = 1]) => {
    const over = (measures[feature] ?? 0) - (Number(limit) * (units[unit] ?? 1)) / Number(divisor);
    return bound === "min" ? over >= 0 : over <= 0;
  });
}

function fontSizeOf(element: Element): number {
  return Number.parseFloat(getComputedStyle(element).fontSize);
}
