import { api, Refusal } from "parlor/kit";
import { useEffect, useState } from "preact/hooks";
import type { Review } from "protocol";

const POLL_MILLIS = 400;
const RETRY_MILLIS = 3_000;

export interface Reviewing {
  /** Under way or finished; absent until one is asked for. */
  review?: Review;
  refusal?: Refusal;
  begin(): void;
}

export function isFinished(review: Review): boolean {
  return review.done === review.total;
}

/** The review of a past game: the kept one if there is one, or else a new one on request. */
export function useReview(match: string | undefined): Reviewing {
  const [state, setState] = useState<Omit<Reviewing, "begin">>({});
  const [requests, setRequests] = useState(0);

  useEffect(() => {
    if (!match) return;
    let wanted = true;
    // Beginning is safe to repeat, and picks up a review that a restart cut short.
    const poll = async (begin: boolean) => {
      if (!wanted) return;
      try {
        const review = await (begin ? api.beginReview(match) : api.review(match));
        if (wanted) setState({ review: review ?? undefined });
        if (review && !isFinished(review)) setTimeout(poll, POLL_MILLIS, true);
      } catch (caught) {
        const refusal = Refusal.from(caught);
        if (wanted && begin) setState({ refusal });
        if (refusal.temporary) setTimeout(poll, RETRY_MILLIS, begin);
      }
    };
    poll(requests > 0);
    return () => {
      wanted = false;
    };
  }, [match, requests]);

  return { ...state, begin: () => setRequests(requests + 1) };
}
