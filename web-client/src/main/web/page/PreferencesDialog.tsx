import "./preferences.css";
import { useId } from "preact/hooks";
import { type Preferences, prefer, preferences } from "../browser/preferences";
import { Store, useStore } from "../lib/store";
import { Choice } from "../ui/Choice";
import { CardMark } from "../ui/cards/CardFace";
import { Dialog } from "../ui/Dialog";
import { Switch } from "../ui/Switch";
import { InstallOffer } from "./InstallOffer";

const open = new Store(false);

export function showPreferences(): void {
  open.set(true);
}

/** Lies over whatever page asked for it, and each change takes effect at once. */
export function PreferencesDialog() {
  const { sounds, fourColours, keepAwake, characterKeys } = useStore(preferences);
  if (!useStore(open)) return null;
  return (
    <Dialog title="Preferences" onClose={() => open.set(false)}>
      <Switch label="Sounds" on={sounds} onChange={(on) => prefer({ sounds: on })} />
      <OneOf
        name="theme"
        legend="Theme"
        labels={{ device: "Auto", light: "Light", dark: "Dark" }}
      />
      <div class="deck-preference">
        <Switch
          label="Four-colour deck"
          on={fourColours}
          onChange={(on) => prefer({ fourColours: on })}
        />
        <p class="row" aria-hidden="true">
          {(["AS", "KH", "QC", "JD"] as const).map((card) => (
            <CardMark key={card} card={card} />
          ))}
        </p>
      </div>
      <OneOf
        name="speed"
        legend="Animation speed"
        labels={{ slow: "Slow", normal: "Normal", fast: "Fast" }}
        help="Slow never uses up a turn clock."
      />
      <OneOf
        name="motion"
        legend="Motion"
        labels={{ device: "Auto", full: "Full", reduced: "Reduced" }}
      />
      <Switch
        label="Keep the screen on"
        help="During a game"
        on={keepAwake}
        onChange={(on) => prefer({ keepAwake: on })}
      />
      <Switch
        label="Letter and number shortcuts"
        help="Dictation can set them off"
        on={characterKeys}
        onChange={(on) => prefer({ characterKeys: on })}
      />
      <InstallOffer />
      <small class="muted">These are kept on this device. Auto follows its own settings.</small>
    </Dialog>
  );
}

interface OneOfProps<Name extends "theme" | "speed" | "motion"> {
  name: Name;
  legend: string;
  labels: Record<Preferences[Name], string>;
  help?: string;
}

function OneOf<Name extends "theme" | "speed" | "motion">(props: OneOfProps<Name>) {
  const { name, legend, labels, help } = props;
  const chosen = useStore(preferences)[name];
  const id = useId();
  return (
    <fieldset class="preference" aria-describedby={help && id}>
      <legend>{legend}</legend>
      <div class="preference-choices">
        {Object.entries<string>(labels).map(([value, label]) => (
          <Choice
            key={value}
            group={name}
            chosen={value === chosen}
            onChoose={() => prefer({ [name]: value })}
          >
            {label}
          </Choice>
        ))}
      </div>
      {help && (
        <small id={id} class="muted">
          {help}
        </small>
      )}
    </fieldset>
  );
}
