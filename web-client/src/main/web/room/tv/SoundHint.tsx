import { useEffect } from "preact/hooks";
import { silenced, startAudio } from "../../browser/audio";
import { prefer } from "../../browser/preferences";
import { useListener, useStore } from "../../lib";
import { Icon } from "../../ui";

/** Asks for the key press that a browser wants before it makes a sound. */
export function SoundHint() {
  const silent = useStore(silenced);
  const switchOn = () => prefer({ sounds: true });
  // A kiosk may allow sound unasked, and have no remote.
  useEffect(startAudio, []);
  useListener(document, "keydown", ({ key }: KeyboardEvent) => {
    if (silent && key === "Enter") switchOn();
  });
  if (!silent) return null;
  return (
    <button type="button" class="tv-sound-hint row" onClick={switchOn}>
      <Icon name="silent" /> Press OK for sound
    </button>
  );
}
