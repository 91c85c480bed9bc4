import "./question-editor.css";
import { Button, type Draft, Field, Form, Headline, listed, useRoom } from "parlor/kit";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { isSameRiddle, lengthOf, textsOf, useQuestionDraft } from "./question";
import type { GuessWhatMove, GuessWhatRiddle, GuessWhatSeatView } from "./wire";

const BLANK: GuessWhatRiddle = { question: "", answer: "", alsoAccepted: [] };

/** Where the game master writes a question, checks it, and starts the round. */
export function QuestionEditor({ you: { riddle, step } }: { you: GuessWhatSeatView }) {
  const { session, move } = useRoom<GuessWhatMove>();
  const draft = useQuestionDraft();
  const [editing, setEditing] = useState(
    !!riddle && !!draft.value && !isSameRiddle(riddle, draft.value),
  );
  // The server drops a set question if the role passes on, so the draft lasts until it is asked.
  useLayoutEffect(() => {
    if (riddle && !editing) draft.set(riddle);
  }, [textsOf(riddle), editing]);

  async function draw(pack: string) {
    if (await move(step, { type: "draw", pack })) setEditing(false);
  }

  async function ask() {
    const asked = { type: "ask", ...(draft.value ?? BLANK) } as const;
    await session.request({ type: "room.move", step, move: asked });
    setEditing(false);
  }

  return (
    <section class="gw-desk paper panel" aria-label="Your question">
      {riddle && !editing ? (
        <>
          <Headline key="set" className={lengthOf(riddle.question)}>
            {riddle.question}
          </Headline>
          <Secret riddle={riddle} />
          <div class="actions">
            <Button onClick={() => setEditing(true)}>Edit</Button>
            <Button kind="primary" onClick={() => move(step, { type: "begin" })}>
              Start the round
            </Button>
          </div>
          <Draw onDraw={draw} again />
        </>
      ) : (
        <>
          <Headline>Your turn to ask</Headline>
          <Form action="Set the question" submit={ask}>
            <RiddleFields draft={draft} />
          </Form>
          <Draw onDraw={draw} />
          {riddle && (
            <Button kind="quiet" small onClick={() => setEditing(false)}>
              Keep it as it was
            </Button>
          )}
        </>
      )}
    </section>
  );
}

/** For a game master who cannot think of a question. The catalog lists the server's packs. */
function Draw({ again, onDraw }: { again?: boolean; onDraw(pack: string): void }) {
  const choices = useRoom().game.options.find(({ pack }) => pack)?.choices ?? [];
  const packs = choices.filter(({ value }) => value !== "none");
  const only = again ? "Swap it for one from the pack" : "Stuck? Draw a question";
  return (
    <div class="actions">
      {packs.map(({ value, label }) => (
        <Button key={value} kind="quiet" small icon="games" onClick={() => onDraw(String(value))}>
          {packs.length === 1 ? only : `Draw from ${label}`}
        </Button>
      ))}
    </div>
  );
}

/** No field takes the focus, or the end of a late guess would be typed into it. */
function RiddleFields({ draft }: { draft: Draft<GuessWhatRiddle> }) {
  const { question, answer, alsoAccepted: others } = draft.value ?? BLANK;
  const change = (part: Partial<GuessWhatRiddle>) =>
    draft.set({ ...BLANK, ...draft.value, ...part });
  const adding = useRef<HTMLDivElement>(null);
  const plain = { autocomplete: "off", dir: "auto" } as const;

  function add() {
    change({ alsoAccepted: [...others, ""] });
    requestAnimationFrame(() =>
      [...(adding.current?.querySelectorAll("input") ?? [])].pop()?.focus(),
    );
  }

  function toAnswer(event: KeyboardEvent) {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    adding.current?.querySelector("input")?.focus();
  }

  return (
    <>
      <Field
        label="Question"
        name="question"
        placeholder="Ask anything"
        enterkeyhint="next"
        value={question}
        onInput={({ currentTarget }) => change({ question: currentTarget.value })}
        onKeyDown={toAnswer}
        {...plain}
      />
      <div ref={adding} class="stack">
        <Field
          label="Answer"
          name="answer"
          placeholder="Hidden until the round ends"
          value={answer}
          onInput={({ currentTarget }) => change({ answer: currentTarget.value })}
          {...plain}
        />
        {others.map((other, index) => (
          <Field
            key={index}
            label={`Also accept (${index + 1})`}
            name={`other${index}`}
            value={other}
            onInput={({ currentTarget }) =>
              change({
                alsoAccepted: others.map((text, at) => (at === index ? currentTarget.value : text)),
              })
            }
            {...plain}
          />
        ))}
      </div>
      <Button kind="quiet" small onClick={add}>
        Accept another answer too
      </Button>
    </>
  );
}

/** The answers, folded away from whoever is on the same sofa. */
export function Secret({ riddle: { answer, alsoAccepted } }: { riddle: GuessWhatRiddle }) {
  return (
    <details class="gw-secret">
      <summary>Peek at your answer</summary>
      <b dir="auto">{answer}</b>
      {alsoAccepted.length > 0 && <small> Also right: {listed(alsoAccepted)}</small>}
    </details>
  );
}
