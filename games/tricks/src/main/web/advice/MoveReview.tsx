import { Button } from "parlor/kit";
import type { ReviewedMove } from "protocol";
import type { Cursor } from "../replay/cursor";
import { Choices } from "./Choices";
import { GradeMark, MoveName } from "./Marks";

interface MoveReviewProps {
  moves: ReviewedMove[];
  /** Where the trick or the bidding on show began. */
  since: Cursor;
  cursor: Cursor;
  show(moment: ReviewedMove): void;
}

/**
 * The expert's opinion of the viewer's moves in the trick or the bidding on show, and the way to
 * their others. It stays while the others play, so stepping by tricks misses none.
 */
export function MoveReview({ moves, since, cursor, show }: MoveReviewProps) {
  const made = moves.filter((move) => !isAfter(move, cursor));
  const onShow = made.filter((move) => isAfter(move, since));
  const here = onShow.at(-1);
  const earlier = made.at(here ? -2 : -1);
  const later = moves[made.length];
  const verdictOn = ({ played, grade }: ReviewedMove) => (
    <>
      <MoveName move={played} /> <GradeMark grade={grade} />
    </>
  );
  // A disabled button would drop the focus at either end.
  const stepper = (to: ReviewedMove | undefined, name: string) => (
    <Button small aria-disabled={!to} onClick={() => to && show(to)}>
      {name}
    </Button>
  );
  return (
    <section class="move-review panel" aria-label="Review of this move">
      <div class="row">
        <span class="grow" role="status">
          {here ? verdictOn(here) : <small class="muted">Your moves</small>}
        </span>
        {stepper(earlier, "My last")}
        {stepper(later, "My next")}
      </div>
      {here && <Choices key={`${here.hand} ${here.move}`} {...here} />}
      {onShow.slice(0, -1).map((move) => (
        <button
          key={move.move}
          type="button"
          class="earlier-verdict row"
          onClick={() => show(move)}
        >
          <small class="muted">Before that</small> {verdictOn(move)}
        </button>
      ))}
    </section>
  );
}

function isAfter(one: Cursor, other: Cursor): boolean {
  return (one.hand - other.hand || one.move - other.move) > 0;
}
