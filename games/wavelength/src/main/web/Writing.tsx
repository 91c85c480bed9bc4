import { EntryForm, Headline, Refusal, RoomPrompt, useDraft, useRoom } from "parlor/kit";
import { useState } from "preact/hooks";
import { openingOf, setbackOf, waitingFor } from "./commentary";
import type { PairMatch } from "./players";
import type { WavelengthMove } from "./wire";

const PROMPT_ID = "wl-prompt";
const SECRECY = "The words stay hidden until both are in.";

/** The length is shown only once it is this close to the limit. */
const NEAR_LIMIT = 10;

/** What to write, and then the field for it or else who is being waited for. */
export function Writing(match: PairMatch) {
  const { table, you, players } = match;
  const [, partner] = players;
  const hint = table.written[partner.seat] ? `${partner.label} is ready for you.` : SECRECY;
  return (
    <>
      <Headline id={PROMPT_ID} className="wl-prompt">
        <Prompt {...match} />
      </Headline>
      {you?.asked ? (
        <WordForm
          round={table.roundNumber}
          step={you.step}
          maxLength={table.maxWordLength}
          hint={hint}
        />
      ) : (
        <div class="wl-waiting centring">
          <RoomPrompt>
            <p class="aside">{you ? waitingFor(partner) : SECRECY}</p>
          </RoomPrompt>
        </div>
      )}
    </>
  );
}

/** Anything at first, and then a link between the last two words. */
export function Prompt({ table: { lastRound }, you, players: [one, other] }: PairMatch) {
  if (!lastRound) return <>{openingOf(you)}</>;
  return (
    <>
      <small>{setbackOf(lastRound)} What links</small>{" "}
      <bdi class={one.side}>{lastRound.words[one.seat]}</bdi> <span class="muted">and</span>{" "}
      <bdi class={other.side}>{lastRound.words[other.seat]}</bdi>
    </>
  );
}

function WordForm(props: { round: number; step: number; maxLength: number; hint: string }) {
  const { round, step, maxLength, hint } = props;
  const { session, info } = useRoom<WavelengthMove>();
  const draft = useDraft("word", `${info.matchId} ${round}`);
  const word = draft.value ?? "";
  const [sending, setSending] = useState(false);
  const [problem, setProblem] = useState<string>();
  const length = [...word].length;
  const tally = `${length} of ${maxLength} characters`;

  async function send() {
    if (sending) return;
    setSending(true);
    try {
      await session.request({ type: "room.move", step, move: { type: "word", word } });
      draft.set(undefined);
    } catch (caught) {
      setProblem(Refusal.from(caught).message);
      setSending(false);
    }
  }

  return (
    <EntryForm
      label="Your word"
      promptId={PROMPT_ID}
      action="Lock in"
      text={word}
      busy={sending}
      problem={
        problem ??
        (length > maxLength ? `Too long: keep it to ${maxLength} characters.` : undefined)
      }
      hint={length > maxLength - NEAR_LIMIT ? tally : hint}
      onInput={(typed) => {
        draft.set(typed);
        setProblem(undefined);
      }}
      onSubmit={send}
    />
  );
}
