import { useId, useRef, useState } from "preact/hooks";
import type { OwnPack, PackQuestion } from "protocol";
import { api, Refusal } from "../../net";
import { Choice, Field, Form, LinesField, toast } from "../../ui";

interface QuestionFormProps {
  pack: OwnPack;
  /** Absent for a new one. */
  question?: PackQuestion;
  onSaved(): void;
}

/** Adds or changes a question. After adding one it is ready for the next, in the same category. */
export function QuestionForm({ pack, question, onSaved }: QuestionFormProps) {
  const [hasChoices, setHasChoices] = useState(!!question?.wrongChoices?.length);
  const fields = useRef<HTMLDivElement>(null);
  const id = useId();
  const categories = [...new Set(pack.questions.map(({ category }) => category))];
  const plain = { autocomplete: "off", dir: "auto" } as const;

  async function save({ alsoAccepted, wrongChoices, ...typed }: Record<string, string>) {
    if (hasChoices && !wrongChoices?.trim()) {
      throw new Refusal("invalid_form", "Give at least one wrong choice.").beside("wrongChoices");
    }
    await api.saveQuestion(pack.id, {
      id: question?.id,
      category: typed.category,
      question: typed.question ?? "",
      answer: typed.answer ?? "",
      alsoAccepted: alsoAccepted?.split("\n"),
      wrongChoices: wrongChoices?.split("\n"),
    });
    onSaved();
    if (question) return;
    toast("Question added");
    const boxes = [
      ...(fields.current?.querySelectorAll<HTMLInputElement>(".input:not([name=category])") ?? []),
    ];
    for (const box of boxes) box.value = "";
    boxes[0]?.focus();
  }

  return (
    <Form action={question ? "Save" : "Add the question"} submit={save}>
      <div ref={fields} class="stack">
        <Field label="Question" name="question" defaultValue={question?.question} {...plain} />
        <Field label="Answer" name="answer" defaultValue={question?.answer} {...plain} />
        <fieldset class="pack-kinds halves" aria-label="How players answer">
          <Choice group={id} chosen={!hasChoices} onChoose={() => setHasChoices(false)}>
            They type it
          </Choice>
          <Choice group={id} chosen={hasChoices} onChoose={() => setHasChoices(true)}>
            They choose
          </Choice>
        </fieldset>
        {hasChoices ? (
          <LinesField
            key="wrong"
            label="Wrong choices"
            name="wrongChoices"
            hint="One to five, each on its own line."
            defaultValue={question?.wrongChoices}
          />
        ) : (
          <LinesField
            key="also"
            label="Other answers that count (optional)"
            name="alsoAccepted"
            hint="Each on its own line. Capitals and accents never matter."
            defaultValue={question?.alsoAccepted}
          />
        )}
        <Field
          label="Category (optional)"
          name="category"
          list={`${id}-categories`}
          defaultValue={question?.category}
          {...plain}
        />
        <datalist id={`${id}-categories`}>
          {categories.map((name) => (
            <option key={name} value={name} />
          ))}
        </datalist>
      </div>
    </Form>
  );
}
