import "./desk.css";
import { useRef, useState } from "preact/hooks";
import type { GuessWhatRiddle, GuessWhatSeatView } from "protocol";
import { Headline } from "../../party/Headline";
import { useRoom } from "../../rooms/room";
import { Button } from "../../ui/Button";
import { Field } from "../../ui/Field";
import { Form } from "../../ui/Form";
import { lengthOf } from "./lettering";
import { Secret } from "./Secret";

/** The game master's cue card: written, checked, and then read out. */
export function Desk({ you: { riddle, step } }: { you: GuessWhatSeatView }) {
  const { attendance, act } = useRoom();
  const [editing, setEditing] = useState(false);

  async function ask({ question = "", answer = "", ...others }: Record<string, string>) {
    const move = { type: "ask", question, answer, alsoAccepted: Object.values(others) } as const;
    await attendance.request({ type: "room.move", step, move });
    setEditing(false);
  }

  return (
    <section class="gw-desk paper panel" aria-label="Your question">
      {riddle && !editing ? (
        <CueCard
          riddle={riddle}
          onBegin={() => act({ type: "room.move", step, move: { type: "begin" } })}
          onEdit={() => setEditing(true)}
        />
      ) : (
        <>
          <Headline>Your turn to ask</Headline>
          <Form action="Set the question" submit={ask}>
            <RiddleFields riddle={riddle} />
          </Form>
        </>
      )}
    </section>
  );
}

/** No field takes the focus, or the end of a late guess would be typed into it. */
function RiddleFields({ riddle }: { riddle?: GuessWhatRiddle }) {
  const [others, setOthers] = useState(riddle?.alsoAccepted ?? []);
  const adding = useRef<HTMLDivElement>(null);
  const plain = { autocomplete: "off", dir: "auto" } as const;

  function add() {
    setOthers([...others, ""]);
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
        defaultValue={riddle?.question}
        onKeyDown={toAnswer}
        {...plain}
      />
      <div ref={adding} class="stack">
        <Field
          label="Answer"
          name="answer"
          placeholder="Hidden until the round ends"
          defaultValue={riddle?.answer}
          {...plain}
        />
        {others.map((other, index) => (
          <Field
            key={index}
            label={`Also accept (${index + 1})`}
            name={`other${index}`}
            defaultValue={other}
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

interface CueCardProps {
  riddle: GuessWhatRiddle;
  onBegin(): void;
  onEdit(): void;
}

function CueCard({ riddle, onBegin, onEdit }: CueCardProps) {
  return (
    <>
      <Headline look={lengthOf(riddle.question)}>{riddle.question}</Headline>
      <Secret riddle={riddle} />
      <div class="actions">
        <Button onClick={onEdit}>Edit</Button>
        <Button kind="primary" onClick={onBegin}>
          Start the round
        </Button>
      </div>
    </>
  );
}
