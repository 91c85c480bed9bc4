import "./guess-form.css";
import { counted, currentMatch, EntryForm, Refusal, useDraft, useRoom } from "parlor/kit";
import { useRef, useState } from "preact/hooks";
import { QUESTION_ID } from "./Board";
import { Attempts } from "./Bulbs";
import { attemptsLeftOf, closenessOf } from "./commentary";
import { phaseOf } from "./useQuiz";
import type { GuessWhatMove, GuessWhatSeatView, GuessWhatTable } from "./wire";

/** The field empties at once, so that the next guess need not wait for the verdict on this one. */
export function GuessForm({ table, you }: { table: GuessWhatTable; you: GuessWhatSeatView }) {
  const send = useGuesses(table.roundNumber);
  const draft = useDraft("guess", `${useRoom().info.matchId} ${table.roundNumber}`);
  const text = draft.value ?? "";
  const [problem, setProblem] = useState<string>();
  const left = attemptsLeftOf(table, you);
  const misses = you.wrongGuesses.length;
  const wasClose = useLatestWasClose(you);

  function submit() {
    if (!text.trim()) return;
    draft.set(undefined);
    setProblem(undefined);
    send(text).catch((caught) => {
      const { code, message } = Refusal.from(caught);
      setProblem(message);
      if (code !== "already_guessed") draft.set(draft.value || text);
    });
  }

  return (
    <EntryForm
      label="Your guess"
      promptId={QUESTION_ID}
      action="Guess"
      text={text}
      className={misses > 0 ? `gw-missed-${misses % 2}` : undefined}
      problem={problem}
      hint={
        <>
          <span aria-hidden="true">
            <Attempts left={left} of={table.attempts} />
          </span>
          <span>
            {wasClose ? (
              <b class="gw-close-note">{closenessOf(you)} </b>
            ) : (
              misses > 0 && "Not that. "
            )}
            {counted(left, "attempt")} left
          </span>
        </>
      }
      onInput={(typed) => {
        draft.set(typed);
        setProblem(undefined);
      }}
      onSubmit={submit}
    />
  );
}

/** After a reload the order is unknown, and a close guess is the one worth recalling. */
function useLatestWasClose({ wrongGuesses, closeGuesses }: GuessWhatSeatView): boolean {
  const seen = useRef({ wrong: 0, close: 0, wasClose: false });
  const { wrong, close, wasClose } = seen.current;
  seen.current = {
    wrong: wrongGuesses.length,
    close: closeGuesses.length,
    wasClose: closeGuesses.length > close || (wasClose && wrongGuesses.length === wrong),
  };
  return seen.current.wasClose;
}

/** Sends guesses one after another, since each needs the step that follows the one before. */
function useGuesses(roundNumber: number): (text: string) => Promise<unknown> {
  const room = useRoom<GuessWhatMove>();
  const latest = useRef<Promise<unknown>>(Promise.resolve());
  return (text) => {
    const send = () => {
      const { table, you } = currentMatch<GuessWhatTable, GuessWhatSeatView>(room) ?? {};
      if (!you || table?.roundNumber !== roundNumber) return;
      if (phaseOf(table) !== "guessing") return;
      return room.session.request({
        type: "room.move",
        step: you.step,
        move: { type: "guess", text },
      });
    };
    latest.current = latest.current.then(send, send);
    return latest.current;
  };
}
