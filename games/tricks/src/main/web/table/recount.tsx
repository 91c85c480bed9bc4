import { CardMark, nameOf, type TimedView } from "parlor/kit";
import type { ComponentChildren } from "preact";
import type { SeatInfo } from "protocol";
import type { CardGame } from "../CardGame";
import { liveScene, type Scene, scenesBetween } from "../pacing/scenes";
import { Seating } from "../seating";
import type { TrickTable } from "../wire";
import { narrate } from "./narration";

/** Tells a run of tables as the lines that a screen reader would have heard, with cards drawn. */
export function recountOf<Table extends TrickTable>(game: CardGame<Table>) {
  return (tables: Table[], seats: SeatInfo[], mySeat: number): ComponentChildren[] => {
    const [first, ...later] = tables.map((table) => liveScene({ table } as unknown as TimedView));
    if (!first) return [];
    const seating = new Seating(first.table, seats, mySeat);
    const lines: ComponentChildren[] = [];
    let told = first;
    for (const next of later) {
      for (const scene of scenesBetween(told, next)) {
        // A game's last hand and its end both give the score.
        const fresh = narrate(game, seating, scene, told).filter(
          (line) => scene.table.phase !== "over" || line !== lines.at(-1),
        );
        lines.push(...fresh.map((line) => withCard(line, scene)));
        told = scene;
      }
    }
    return lines;
  };
}

function withCard(line: string, { table }: Scene): ComponentChildren {
  const card = table.trick.find((played) => line.endsWith(` the ${nameOf(played.card)}`))?.card;
  if (!card) return line;
  return (
    <>
      {line.slice(0, -`the ${nameOf(card)}`.length)}
      <CardMark card={card} />
    </>
  );
}
