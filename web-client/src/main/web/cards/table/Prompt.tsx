import { classes } from "../../lib/text";
import { Icon } from "../../ui/Icon";
import type { Question } from "../CardGame";
import type { Scene } from "../pacing/scenes";
import { type Seating, useSeating } from "../seating";

const LEAD: Question = { toYou: "Your lead", ofThem: "to lead" };
const FOLLOW: Question = { toYou: "Your turn", ofThem: "to play" };

/** What the table is waiting for, in a few words that a screen reader also announces. */
export function Prompt({ scene, question }: { scene: Scene; question?: Question }) {
  const seating = useSeating();
  return (
    <p class={classes("prompt", scene.legal.length > 0 && "urging")} role="status">
      {seating.mine === undefined && (
        <small class="watching">
          <Icon name="watch" /> Watching
        </small>
      )}
      {wordsFor(scene, seating, question)}
    </p>
  );
}

function wordsFor({ table, trickWinner }: Scene, seating: Seating, question?: Question): string {
  if (trickWinner !== undefined) return `${seating.subject(trickWinner)} won the trick`;
  if (table.turn === undefined) return "";
  const { toYou, ofThem } = question ?? (table.trick.length === 0 ? LEAD : FOLLOW);
  return table.turn === seating.mine ? toYou : `${seating.nameOf(table.turn)} ${ofThem}`;
}
