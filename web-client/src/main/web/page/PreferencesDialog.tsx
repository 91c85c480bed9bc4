import "./preferences.css";
import { useId } from "preact/hooks";
import { type Preferences, prefer, preferences } from "../browser/preferences";
import { Store, useStore } from "../lib";
import { ChoiceList, Dialog, Switch } from "../ui";
import { CardMark } from "../ui/cards/CardFace";
import { InstallOffer } from "./InstallOffer";

const open = new Store(false);

export function showPreferences(): void {
  open.set(true);
}

/** Lies over whatever page asked for it, and each change takes effect at once. */
export function PreferencesDialog() {
  if (!useStore(open)) return null;
  return (
    <Dialog title="Preferences" onClose={() => open.set(false)}>
      <OneOf
        name="textSize"
        legend="Text size"
        labels={{ 100: "100%", 125: "125%", 150: "150%", 200: "200%" }}
      />
      <Toggle name="sounds" label="Sounds" />
      <OneOf
        name="theme"
        legend="Theme"
        labels={{ device: "Auto", light: "Light", dark: "Dark" }}
      />
      <div class="deck-preference">
        <Toggle name="fourColours" label="Four-colour deck" />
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
      <Toggle name="keepAwake" label="Keep the screen on" help="During a game" />
      <Toggle
        name="characterKeys"
        label="Letter and number shortcuts"
        help="Dictation can set them off"
      />
      <InstallOffer />
      <small class="muted">These are kept on this device. Auto follows its own settings.</small>
    </Dialog>
  );
}

type Flag = "sounds" | "fourColours" | "keepAwake" | "characterKeys";

function Toggle({ name, ...words }: { name: Flag; label: string; help?: string }) {
  const on = useStore(preferences)[name];
  return <Switch {...words} on={on} onChange={(next) => prefer({ [name]: next })} />;
}

type Setting = "theme" | "textSize" | "speed" | "motion";

interface OneOfProps<Name extends Setting> {
  name: Name;
  legend: string;
  labels: Record<Preferences[Name], string>;
  help?: string;
}

function OneOf<Name extends Setting>(props: OneOfProps<Name>) {
  const { name, legend, labels, help } = props;
  const chosen = useStore(preferences)[name];
  const choose = (value: string) => prefer({ [name]: value });
  const id = useId();
  return (
    <fieldset class="preference" aria-describedby={help && id}>
      <legend>{legend}</legend>
      <div class="preference-choices wrapping">
        <ChoiceList group={name} of={Object.keys(labels)} chosen={chosen} onChoose={choose}>
          {(value) => labels[value as Preferences[Name]]}
        </ChoiceList>
      </div>
      {help && (
        <small id={id} class="muted">
          {help}
        </small>
      )}
    </fieldset>
  );
}
