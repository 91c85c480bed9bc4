import { announce, useShortcuts } from "parlor/kit";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { CardGame } from "../CardGame";
import type { Scene } from "../pacing/scenes";
import type { Seating } from "../seating";
import type { TrickTable } from "../wire";
import { handOf, narrate, recap } from "./narration";

/** Tells a screen reader of each scene as it is shown, and again when a key asks. */
export function useNarration<Table extends TrickTable>(
  game: CardGame<Table>,
  seating: Seating,
  scene: Scene<Table>,
): void {
  const told = useRef<Scene<Table>>();
  useLayoutEffect(() => {
    say(narrate(game, seating, scene, told.current));
    told.current = scene;
  }, [scene]);
  useShortcuts(({ key }) => {
    if (key === "h") say([handOf(scene.hand), ...scene.barred.map(({ reason }) => reason)]);
    if (key === "t") say(recap(game, seating, scene));
  });
}

function say(sentences: string[]): void {
  if (sentences.length > 0) announce(sentences.map(withFullStop).join(" "));
}

function withFullStop(sentence: string): string {
  return /[.!?]$/.test(sentence) ? sentence : `${sentence}.`;
}
