import { paced, prefersReducedMotion, reducedMotionQuery } from "./motion";
import { preferences } from "./preferences";

/** Keeps the preferences on the root element, where the stylesheets read them. */
export function applyPreferences(): void {
  const apply = () => {
    const { dataset, style } = document.documentElement;
    dataset.theme = preferences.value.theme;
    dataset.deck = preferences.value.fourColours ? "four-colour" : "two-colour";
    dataset.motion = prefersReducedMotion() ? "reduced" : "full";
    style.setProperty("--pace", String(paced(1)));
  };
  apply();
  preferences.changes.subscribe(apply);
  reducedMotionQuery.addEventListener("change", apply);
}
