import { useLayoutEffect, useRef } from "preact/hooks";
import { announce } from "../../ui/Announcer";
import type { CardGame, TrickTable } from "../CardGame";
import type { Scene } from "../pacing/scenes";
import type { Seating } from "../seating";
import { narrate } from "./narration";

/** Tells a screen reader of each scene as it is shown. */
export function useNarration<Table extends TrickTable>(
  game: CardGame<Table>,
  seating: Seating,
  scene: Scene<Table>,
): void {
  const told = useRef<Scene<Table>>();
  useLayoutEffect(() => {
    const sentences = narrate(game, seating, scene, told.current);
    told.current = scene;
    if (sentences.length > 0) announce(sentences.map(withFullStop).join(" "));
  }, [scene]);
}

function withFullStop(sentence: string): string {
  return /[!?]$/.test(sentence) ? sentence : `${sentence}.`;
}
