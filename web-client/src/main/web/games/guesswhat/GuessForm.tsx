import "./guess-form.css";
import { useRef, useState } from "preact/hooks";
import type { GuessWhatSeatView, GuessWhatTable } from "protocol";
import { counted } from "../../lib/text";
import { Refusal } from "../../net/Refusal";
import { EntryForm } from "../../party/EntryForm";
import { useRoom } from "../../rooms/room";
import { Attempts } from "./Attempts";
import { QUESTION_ID } from "./Board";
import { attemptsLeftOf } from "./commentary";

/** The field empties at once, so that the next guess need not wait for the verdict on this one. */
export function GuessForm({ table, you }: { table: GuessWhatTable; you: GuessWhatSeatView }) {
  const send = useGuesses(table.roundNumber);
  const [text, setText] = useState("");
  const [problem, setProblem] = useState<string>();
  const left = attemptsLeftOf(table, you);
  const misses = you.wrongGuesses.length;

  function submit() {
    if (!text.trim()) return;
    setText("");
    setProblem(undefined);
    send(text).catch((caught) => {
      const { code, message } = Refusal.from(caught);
      setProblem(message);
      if (code !== "already_guessed") setText((typedSince) => typedSince || text);
    });
  }

  return (
    <EntryForm
      label="Your guess"
      promptId={QUESTION_ID}
      action="Guess"
      text={text}
      look={misses > 0 ? `gw-missed-${misses % 2}` : undefined}
      problem={problem}
      hint={
        <>
          <span aria-hidden="true">
            <Attempts left={left} of={table.attempts} />
          </span>
          {misses > 0 && "Not that. "}
          {counted(left, "attempt")} left
        </>
      }
      onInput={(typed) => {
        setText(typed);
        setProblem(undefined);
      }}
      onSubmit={submit}
    />
  );
}

/** Sends guesses one after another, since each needs the step that follows the one before. */
function useGuesses(roundNumber: number): (text: string) => Promise<unknown> {
  const { attendance } = useRoom();
  const latest = useRef<Promise<unknown>>(Promise.resolve());
  return (text) => {
    const send = () => {
      const { table, you } = attendance.view.value ?? {};
      if (!you || table?.game !== "guesswhat" || table.roundNumber !== roundNumber) return;
      return attendance.request({
        type: "room.move",
        step: you.step,
        move: { type: "guess", text },
      });
    };
    latest.current = latest.current.then(send, send);
    return latest.current;
  };
}
