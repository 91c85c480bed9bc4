import { useLayoutEffect, useRef } from "preact/hooks";
import type { HandOf } from "../CardGame";
import { SheetEntries, SheetHeading, sheetShape } from "../results/ScoreSheet";
import { useSeating } from "../seating";
import { useCardGame } from "../TableScope";
import type { Cursor } from "./cursor";

interface ReplaySheetProps {
  hands: HandOf[];
  current: HandOf;
  /** Whether to show how the current hand was scored, which can give away a discard. */
  unfolded: boolean;
  goTo(cursor: Cursor): void;
}

/** Every hand, oldest first; each leads to its deal. */
export function ReplaySheet({ hands, current, unfolded, goTo }: ReplaySheetProps) {
  const game = useCardGame();
  const seating = useSeating();
  const list = useRef<HTMLOListElement>(null);

  // Only the list scrolls: `scrollIntoView` would drag the page away from the table.
  useLayoutEffect(() => {
    const line = list.current?.querySelector<HTMLElement>("[aria-current=true]");
    if (line) list.current?.scrollTo({ top: line.offsetTop - list.current.clientHeight / 4 });
  }, [current]);

  function open(hand: number, line: Element) {
    goTo({ hand, move: 0 });
    line.closest(".replay")?.querySelector(".replay-table")?.scrollIntoView({ block: "nearest" });
  }
  return (
    <div {...sheetShape(seating)}>
      <SheetHeading />
      <ol ref={list} class="replay-hands">
        {hands.map((hand) => (
          <li key={hand.number} aria-current={hand === current}>
            <button
              type="button"
              class="sheet-line"
              onClick={({ currentTarget }) => open(hand.number, currentTarget)}
            >
              <SheetEntries hand={hand} />
            </button>
            {hand === current && unfolded && (
              <div class="stack sheet-hand">
                <game.HandScore hand={hand} />
              </div>
            )}
          </li>
        ))}
      </ol>
    </div>
  );
}
