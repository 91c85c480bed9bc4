import { onChangeElsewhere, recall, remember } from "../lib/storage";
import { Store } from "../lib/store";

const KEY = "preferences";

/** What each preference may be. The first is its default. */
const CHOICES = {
  theme: ["device", "light", "dark"],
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
