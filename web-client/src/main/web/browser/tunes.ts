export interface Note {
  hertz: number;
  /** Seconds from the start of the sound. */
  at: number;
  seconds: number;
  loudness: number;
  /** A struck bar, a soft low reed, or paper on cloth. */
  voice: "chime" | "reed" | "paper";
}

const [G3, A3, C4, E4, G4] = [196, 220, 262, 330, 392];
const [C5, E5, G5, A5, C6, E6] = [523, 659, 784, 880, 1047, 1319];

/** Notes in a row, of which the last rings on. */
function run(voice: Note["voice"], gap: number, ring: number, pitches: number[]): Note[] {
  return pitches.map((hertz, index) => ({
    hertz,
    voice,
    at: index * gap,
    seconds: index === pitches.length - 1 ? ring : gap * 2.5,
    loudness: 0.14,
  }));
}

/** Every sound. All are in one key, so that two at once never clash, and none lasts 1.2 seconds. */
export const TUNES = {
  turn: run("chime", 0.11, 0.45, [E5, A5]),
  card: [{ voice: "paper", hertz: 2200, at: 0, seconds: 0.07, loudness: 0.3 }],
  trick: [{ voice: "paper", hertz: 900, at: 0, seconds: 0.28, loudness: 0.3 }],
  right: run("chime", 0.06, 0.25, [G5, C6]),
  wrong: run("reed", 0.11, 0.22, [A3, G3]),
  win: run("chime", 0.11, 0.7, [C5, E5, G5, C6, E6]),
  lose: run("reed", 0.2, 0.6, [G4, E4, C4]),
  tick: [{ voice: "chime", hertz: C6, at: 0, seconds: 0.06, loudness: 0.1 }],
  join: run("chime", 0.08, 0.35, [C5, G5]),
  scores: run("reed", 0.09, 0.6, [C4, G4, C5, E5, G5]),
  drumroll: Array.from(
    { length: 18 },
    (_, beat): Note => ({
      voice: "paper",
      hertz: 320,
      at: beat * 0.055,
      seconds: 0.07,
      loudness: 0.25 + beat * 0.04,
    }),
  ),
  invite: run("chime", 0.22, 0.6, [G5, E5]),
} satisfies Record<string, Note[]>;

export type Sound = keyof typeof TUNES;
