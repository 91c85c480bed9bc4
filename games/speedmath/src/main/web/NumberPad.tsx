import "./number-pad.css";
import { Icon } from "parlor/kit";
import type { Key } from "./OptimisticRace";

const KEYS: Key[] = ["1", "2", "3", "4", "5", "6", "7", "8", "9", "clear", "0", "erase"];
const NAMES: Partial<Record<Key, string>> = { clear: "Clear", erase: "Backspace" };

/** Keys act as a finger lands, not as it lifts, so two thumbs can overlap. */
export function NumberPad({ onPress }: { onPress(key: Key): void }) {
  return (
    <fieldset class="sm-pad" aria-label="Number pad">
      {KEYS.map((key) => (
        <button
          key={key}
          type="button"
          class="centring"
          aria-label={NAMES[key]}
          onPointerDown={(event) => {
            event.preventDefault();
            if (event.button === 0) onPress(key);
          }}
          // A click that no pointer made comes from a keyboard or a screen reader.
          onClick={({ detail }) => detail === 0 && onPress(key)}
        >
          {key === "erase" ? <Icon name="erase" /> : key === "clear" ? "C" : key}
        </button>
      ))}
    </fieldset>
  );
}
