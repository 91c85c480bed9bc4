import { useId, useRef, useState } from "preact/hooks";
import type { OwnPack, PackQuestion } from "protocol";
import { api, Refusal } from "../../net";
import { useDraft } from "../../state";
import { Choice, Field, Form, LinesField, toast } from "../../ui";

interface QuestionFormProps {
  pack: OwnPack;
  /** Absent for a new one. */
  question?: PackQuestion;
  onSaved(): void;
}

function questionOf({
  category,
  question = "",
  answer = "",
  ...lists
}: Record<string, string>): PackQuestion {
  return {
    category,
    question,
    answer,
    alsoAccepted: lists.alsoAccepted?.split("\n"),
    wrongChoices: lists.wrongChoices?.split("\n"),
  };
}

/** Adds or changes a question. After adding one it is ready for the next, in the same category. */
export function QuestionForm({ pack, question, onSaved }: QuestionFormProps) {
  const draft = useDraft<PackQuestion>(
    question ? "changedQuestion" : "question",
    `${pack.id} ${question?.id}`,
  );

  const begun = draft.value ?? question;
  const [hasChoices, setHasChoices] = useState(!!begun?.wrongChoices?.length);
  const fields = useRef<HTMLDivElement>(null);
  const id = useId();
  const categories = [...new Set(pack.questions.map(({ category }) => category))];
  const plain = { autocomplete: "off", dir: "auto" } as const;

  async function save(typed: Record<string, string>) {
    if (hasChoices && !typed.wrongChoices?.trim()) {
      throw new Refusal("invalid_form", "Give at least one wrong choice.").beside("wrongChoices");
    }
    await api.saveQuestion(pack.id, { id: question?.id, ...questionOf(typed) });
    draft.set(undefined);
    onSaved();
    if (question) return;
    toast("Question added");
    const boxes = [...(fields.current?.querySelectorAll<HTMLInputElement>(".input") ?? [])];
    for (const box of boxes) box.value = box.name === "category" ? (typed.category ?? "") : "";
    boxes[0]?.focus();
  }

  return (
    <Form
      action={question ? "Save" : "Add the question"}
      submit={save}
      onType={(typed) => draft.set(questionOf(typed))}
    >
      <div ref={fields} class="stack">
        <Field label="Question" name="question" defaultValue={begun?.question} {...plain} />
        <Field label="Answer" name="answer" defaultValue={begun?.answer} {...plain} />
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
            defaultValue={begun?.wrongChoices}
          />
        ) : (
          <LinesField
            key="also"
            label="Other answers that count (optional)"
            name="alsoAccepted"
            hint="Each on its own line. Capitals and accents never matter."
            defaultValue={begun?.alsoAccepted}
          />
        )}
        <Field
          label="Category (optional)"
          name="category"
          list={`${id}-categories`}
          defaultValue={begun?.category}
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
