import { onChangeElsewhere, recall, remember, Store } from "../lib";

const KEY = "preferences";

/** What each preference may be. The first is its default. */
const CHOICES = {
  theme: ["device", "light", "dark"],
  textSize: ["100", "125", "150", "200"],
  fourColours: [false, true],
  sounds: [true, false],
  speed: ["normal", "slow", "fast"],
  motion: ["device", "reduced", "full"],
  keepAwake: [true, false],
  characterKeys: [true, false],
} as const;

export type Preferences = { [Name in keyof typeof CHOICES]: (typeof CHOICES)[Name][number] };

/** How this device shows Parlor, whoever is signed in. The server never hears of it. */
export const preferences = new Store(stored());

onChangeElsewhere(KEY, () => preferences.set(stored()));

export function prefer(change: Partial<Preferences>): void {
  preferences.set({ ...preferences.value, ...change });
  remember(KEY, preferences.value);
}

/** A value that is damaged, or that another release wrote, gives way to the default. */
function stored(): Preferences {
  const kept = recall<Record<string, unknown>>(KEY);
  const valid = Object.entries<readonly unknown[]>(CHOICES).map(([name, choices]) => [
    name,
    choices.includes(kept?.[name]) ? kept?.[name] : choices[0],
  ]);
  return Object.fromEntries(valid);
}

const PACES = { slow: 1.5, normal: 1, fast: 0.55 };

const reducedMotionQuery = matchMedia("(prefers-reduced-motion: reduce)");

/** Whether things should change in place. A stylesheet asks `[data-motion="full"]` instead. */
export function prefersReducedMotion(): boolean {
  const { motion } = preferences.value;
  return motion === "device" ? reducedMotionQuery.matches : motion === "reduced";
}

/** A duration at the chosen speed. A stylesheet multiplies by `--pace` instead. */
export function paced(duration: number): number {
  return duration * PACES[preferences.value.speed];
}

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
