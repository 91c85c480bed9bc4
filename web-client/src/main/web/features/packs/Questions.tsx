import { useState } from "preact/hooks";
import type { OwnPack, PackQuestion } from "protocol";
import { dotted, listed } from "../../lib";
import { api } from "../../net";
import { Button, Confirm, Dialog, IconButton, toastRefusal } from "../../ui";
import { QuestionForm } from "./QuestionForm";
import { QuestionUpload } from "./QuestionUpload";

const AT_ONCE = 50;

/** The ways to add questions, beside those that the pack has, the latest first. */
export function Questions({ pack, onChange }: { pack: OwnPack; onChange(): void }) {
  const [count, setCount] = useState(AT_ONCE);
  const [search, setSearch] = useState("");
  const found = [...pack.questions]
    .reverse()
    .filter(({ question, answer, category }) =>
      `${question} ${answer} ${category}`.toLowerCase().includes(search.trim().toLowerCase()),
    );
  return (
    <div class="two-columns">
      <div>
        <section class="paper panel">
          <h2>Add a question</h2>
          <QuestionForm pack={pack} onSaved={onChange} />
        </section>
        <QuestionUpload pack={pack.id} onChange={onChange} />
      </div>
      <section class="panel">
        <h2>In this pack</h2>
        {pack.questions.length > AT_ONCE && (
          <input
            class="input"
            type="search"
            aria-label="Find a question"
            placeholder="Find a question"
            value={search}
            onInput={({ currentTarget }) => setSearch(currentTarget.value)}
          />
        )}
        {found.length === 0 && (
          <p class="muted">{search ? "None matches." : "No questions yet."}</p>
        )}
        <ul class="pack-questions divided" aria-label="Questions">
          {found.slice(0, count).map((question) => (
            <Row key={question.id} pack={pack} question={question} onChange={onChange} />
          ))}
        </ul>
        {found.length > count && (
          <Button onClick={() => setCount(count + AT_ONCE)}>Show more</Button>
        )}
      </section>
    </div>
  );
}

function Row({
  pack,
  question,
  onChange,
}: {
  pack: OwnPack;
  question: PackQuestion;
  onChange(): void;
}) {
  const [doing, setDoing] = useState<"edit" | "delete">();
  const close = () => setDoing(undefined);
  const { id = 0, category, answer, alsoAccepted = [], wrongChoices = [] } = question;
  const erase = () => api.deleteQuestion(pack.id, id).then(onChange, toastRefusal);
  return (
    <li class="row">
      <div class="grow">
        <p dir="auto">{question.question}</p>
        <b class="good" dir="auto">
          {answer}
        </b>{" "}
        <small class="muted">
          ·{" "}
          {dotted(
            alsoAccepted.length > 0 && `also ${listed(alsoAccepted)}`,
            wrongChoices.length > 0 && `not ${wrongChoices.join(", ")}`,
            category,
          )}
        </small>
      </div>
      <IconButton
        icon="edit"
        label={`Edit: ${question.question}`}
        onClick={() => setDoing("edit")}
      />
      <IconButton
        icon="trash"
        label={`Delete: ${question.question}`}
        onClick={() => setDoing("delete")}
      />
      {doing === "edit" && (
        <Dialog title="Edit the question" onClose={close}>
          <QuestionForm
            pack={pack}
            question={question}
            onSaved={() => {
              close();
              onChange();
            }}
          />
        </Dialog>
      )}
      {doing === "delete" && (
        <Confirm title="Delete this question?" action="Delete" onConfirm={erase} onClose={close}>
          {question.question}
        </Confirm>
      )}
    </li>
  );
}
