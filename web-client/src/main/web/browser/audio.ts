import { useEffect } from "preact/hooks";
import { Store } from "../lib";
import { preferences, prefersReducedMotion } from "./preferences";
import { type Note, type Sound, TUNES } from "./tunes";

const ATTACK_SECONDS = 0.006;
const SILENCE = 0.0001;

/** A hidden tab plays only the sounds that ask its player to return. */
const HEARD_WHILE_HIDDEN: Sound[] = ["turn", "tick", "invite"];

let context: AudioContext | undefined;

/** Whether the browser could make sounds, but is muted or has not yet allowed them. */
export const silenced = new Store("AudioContext" in window);

/** Asks the browser to allow sound. Few do before the page has been touched. */
export function startAudio(): void {
  if (!preferences.value.sounds || !("AudioContext" in window)) return;
  context ??= new AudioContext();
  const noteState = () => silenced.set(context?.state !== "running");
  context.onstatechange = noteState;
  noteState();
  if (context.state !== "running") context.resume().catch(() => undefined);
}

/** A browser allows sound only once the page has been touched, so each touch unlocks it. */
export function unlockAudioOnTouch(): void {
  const ready = () => {
    if (navigator.userActivation?.hasBeenActive !== false) startAudio();
  };
  for (const touch of ["click", "keyup"]) addEventListener(touch, ready, { capture: true });
  preferences.changes.subscribe(({ sounds }) => (sounds ? ready() : context?.suspend()));
}

/** Does nothing when muted or not yet allowed: a sound that came late would mislead. */
export function play(sound: Sound): void {
  if (!preferences.value.sounds || context?.state !== "running") return;
  if (document.hidden && !HEARD_WHILE_HIDDEN.includes(sound)) return;
  // An outside game's screen may name a sound that this client lacks.
  for (const note of TUNES[sound] ?? []) playNote(context, note);
}

/** Waits for an animation that the sound would give away. */
export function playAfterReveal(sound: Sound, revealMillis: number): void {
  if (prefersReducedMotion()) play(sound);
  else setTimeout(() => play(sound), revealMillis);
}

function playNote(audio: AudioContext, { voice, hertz, at, seconds, loudness }: Note): void {
  const start = audio.currentTime + at;
  const envelope = new GainNode(audio, { gain: 0 });
  envelope.gain.setValueAtTime(0, start);
  envelope.gain.linearRampToValueAtTime(loudness, start + ATTACK_SECONDS);
  envelope.gain.exponentialRampToValueAtTime(SILENCE, start + seconds);
  envelope.connect(audio.destination);

  let source: AudioScheduledSourceNode;
  if (voice === "paper") {
    source = new AudioBufferSourceNode(audio, { buffer: noise(audio, seconds) });
    const filter = new BiquadFilterNode(audio, { type: "bandpass", frequency: hertz });
    source.connect(filter).connect(envelope);
  } else {
    const type = voice === "chime" ? "sine" : "triangle";
    source = new OscillatorNode(audio, { type, frequency: hertz });
    source.connect(envelope);
  }
  source.start(start);
  source.stop(start + seconds);
}

function noise({ sampleRate }: AudioContext, seconds: number): AudioBuffer {
  const buffer = new AudioBuffer({ sampleRate, length: Math.ceil(sampleRate * seconds) });
  const samples = new Float32Array(buffer.length).map(() => Math.random() * 2 - 1);
  buffer.copyToChannel(samples, 0);
  return buffer;
}

const SECONDS_TICKED = [5, 4, 3, 2, 1];

/** Ticks through the last seconds before a time on the `performance.now()` scale. */
export function useTicking(endsAt: number | undefined): void {
  useEffect(() => {
    if (endsAt === undefined) return;
    const timers = SECONDS_TICKED.map((seconds) => endsAt - seconds * 1000 - performance.now())
      .filter((wait) => wait > 0)
      .map((wait) => setTimeout(() => play("tick"), wait));
    return () => timers.forEach(clearTimeout);
  }, [endsAt]);
}
