import { type Draft, useDraft } from "parlor/kit";
import { useLayoutEffect } from "preact/hooks";
import type { Quiz } from "./useQuiz";
import type { GuessWhatRiddle } from "./wire";

/** The question that this person is writing. It is theirs until they ask it, at any table. */
export function useQuestionDraft(): Draft<GuessWhatRiddle> {
  return useDraft("question");
}

/**
 * Whether this person has a draft that the table has yet to hear, as of when the caller appeared.
 * One that it has heard is discarded, whichever tab or device began the round.
 */
export function useUnaskedDraft({ table: { phase, lastRound }, you }: Quiz): boolean {
  const draft = useQuestionDraft();
  const earlier = you && lastRound?.master === you.seat ? lastRound?.riddle : undefined;
  const asked = (phase === "guessing" && you?.riddle) || earlier;
  const heard = !!asked && isSameRiddle(asked, draft.value);
  useLayoutEffect(() => {
    if (heard) draft.set(undefined);
  }, [heard]);
  return !heard && textsOf(draft.value).trim() !== "";
}

export function isSameRiddle(one: GuessWhatRiddle, other?: GuessWhatRiddle): boolean {
  return textsOf(one) === textsOf(other);
}

export function textsOf(riddle?: GuessWhatRiddle): string {
  return riddle ? [riddle.question, riddle.answer, ...riddle.alsoAccepted].join("\n") : "";
}

/** Longer texts are set smaller, so that none pushes the rest off the screen. */
export function lengthOf(text: string): string {
  return text.length > 140 ? "long" : text.length > 55 ? "medium" : "short";
}
