import { Button, RoomPrompt, useRoom } from "parlor/kit";
import { AnswerBoard } from "./Board";
import { Intermission } from "./Bulbs";
import { Picks } from "./Choices";
import { overruleNoteOf } from "./commentary";
import { Misses } from "./Misses";
import { Overrule } from "./Overrule";
import type { Quiz } from "./useQuiz";
import type { GuessWhatHostView, GuessWhatMove } from "./wire";

/** A pack's answer and how everyone did, with the host's say in it. */
export function PackReveal(quiz: Quiz) {
  const { view, table, seatNames } = quiz;
  const round = table.lastRound;
  const host = view.host as GuessWhatHostView | undefined;
  if (!round) return null;
  return (
    <>
      <AnswerBoard round={round} seatNames={seatNames} />
      <Picks round={round} seatNames={seatNames} />
      {host ? <HostTools host={host} {...quiz} /> : table.held && <Intermission {...quiz} />}
      {!round.picks && !host?.acceptable.length && (
        <Misses guesses={[...round.wrongGuesses, ...round.closeGuesses]} seatNames={seatNames} />
      )}
      <RoomPrompt>{null}</RoomPrompt>
    </>
  );
}

/** Picking a guess holds the game, so that there is time to argue over it. */
function HostTools({ host: { acceptable }, ...quiz }: Quiz & { host: GuessWhatHostView }) {
  const { table, you, seatNames } = quiz;
  const { move } = useRoom<GuessWhatMove>();
  const step = you?.step ?? 0;
  const hold = () => table.held || move(step, { type: "hold" });
  return (
    <>
      {acceptable.length > 0 && (
        <Overrule
          acceptable={acceptable}
          step={step}
          seatNames={seatNames}
          note={overruleNoteOf({ ...quiz, you: undefined })}
          onPick={hold}
        />
      )}
      <div class="gw-host-tools actions">
        <Button onClick={() => move(step, { type: "next" })}>
          {table.roundNumber === table.rounds ? "Show the final scores" : "Next question"}
        </Button>
      </div>
    </>
  );
}
