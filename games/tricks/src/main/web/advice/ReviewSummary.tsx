import "./advice.css";
import { Button, counted, Icon, useAnnouncement } from "parlor/kit";
import { useRef } from "preact/hooks";
import type { Grade, Review, ReviewedMove } from "protocol";
import { writerFor } from "./Choices";
import { GradeMark, MoveName } from "./Marks";
import { isFinished, type Reviewing } from "./useReview";

const FLAGGED: Grade[] = ["slip", "mistake", "blunder"];

type ReviewLinkProps = { show(moment: ReviewedMove): void };

/** The offer of a review, then its progress, then how the game was played. */
export function ReviewSummary({ review, refusal, begin, show }: Reviewing & ReviewLinkProps) {
  const panel = useRef<HTMLElement>(null);

  function ask() {
    // The button that has the focus is about to go.
    panel.current?.focus({ preventScroll: true });
    begin();
  }

  return (
    <section ref={panel} class="review-summary panel" aria-label="Review" tabIndex={-1}>
      {!review ? (
        <div class="row">
          <span class="captioned grow">
            How did you play?
            <small class={refusal && "bad"} role="status">
              {refusal?.message ?? "See the best move from what you knew"}
            </small>
          </span>
          <Button small kind="primary" icon="hint" onClick={ask}>
            Review
          </Button>
        </div>
      ) : isFinished(review) ? (
        <Findings review={review} show={show} />
      ) : (
        <label class="captioned">
          Reviewing your moves
          <progress value={review.done} max={review.total} />
          <small>
            {review.done} of {review.total}. You can leave; it will be kept.
          </small>
        </label>
      )}
    </section>
  );
}

function Findings({ review, show }: { review: Review } & ReviewLinkProps) {
  const { accuracy, moves, costliest } = review;
  useAnnouncement(accuracy === undefined ? undefined : `Your accuracy was ${accuracy}%.`);
  if (accuracy === undefined) return <p class="muted">You had no choice to make in this game.</p>;
  const choices = moves.filter(({ grade }) => grade !== "forced");
  const faults = FLAGGED.flatMap((flagged) => {
    const count = moves.filter(({ grade }) => grade === flagged).length;
    return count > 0 ? [counted(count, flagged)] : [];
  });
  return (
    <>
      <div class="row">
        <b class="accuracy" style={{ "--share": `${accuracy}%` }}>
          {accuracy}%
        </b>
        <span class="captioned grow">
          Accuracy over {counted(choices.length, "choice")}
          <small>{faults.join(" · ") || "Nothing was clearly worse than the best move"}</small>
        </span>
      </div>
      {costliest.length > 0 && (
        <ol class="costliest" aria-label="Costliest moments">
          {costliest.map((moment) => (
            <li key={`${moment.hand} ${moment.move}`}>
              <button type="button" class="row" onClick={() => show(moment)}>
                <span class="captioned grow">
                  <span>
                    <MoveName move={moment.played} />
                  </span>
                  <small>
                    Better: <MoveName move={moment.choices[0]?.move ?? moment.played} />
                  </small>
                  <small>
                    Hand {moment.hand} · cost {writerFor(moment.choices)(moment.cost)}
                  </small>
                </span>
                <GradeMark grade={moment.grade} />
                <Icon name="forward" />
              </button>
            </li>
          ))}
        </ol>
      )}
    </>
  );
}
