// The chosen text size is the root's font size. A media query takes no notice of that, so each
// length in rem is rewritten here, and a page with large text is laid out as on a smaller screen.

import { Store, useMediaQuery, useStore } from "../lib";
import { preferences } from "./preferences";
import { path } from "./router";
import { rulesIn } from "./styleRules";

/** How many times its usual size the text is. A TV ignores the preference. */
export const textScale = new Store(1);

/** Keeps the page at the chosen size. theme.js has set the same before the first paint. */
export function applyTextSize(): void {
  const sheet = document.styleSheets[0];
  const queries = (sheet ? rulesIn(sheet) : [])
    .filter((rule) => rule instanceof CSSMediaRule)
    .map(({ media }) => ({ media, written: media.mediaText }))
    .filter(({ written }) => written.includes("rem"));
  const apply = () => {
    const scale = path.value.startsWith("/tv/") ? 1 : Number(preferences.value.textSize) / 100;
    if (scale === textScale.value) return;
    document.documentElement.style.setProperty("--text-scale", String(scale));
    for (const { media, written } of queries) media.mediaText = scaled(written, scale);
    textScale.set(scale);
  };
  apply();
  preferences.changes.subscribe(apply);
  path.changes.subscribe(apply);
}

/** Whether the screen meets a media query, with its rem taken at the chosen text size. */
export function useScaledMediaQuery(query: string): boolean {
  return useMediaQuery(scaled(query, useStore(textScale)));
}

function scaled(query: string, scale: number): string {
  return query.replace(/[\d.]+(?=rem)/g, (length) => String(Number(length) * scale));
}
