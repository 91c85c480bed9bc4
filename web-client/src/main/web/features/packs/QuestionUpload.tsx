import { useState } from "preact/hooks";
import { saveFile } from "../../browser/saveFile";
import { counted } from "../../lib";
import { api, Refusal } from "../../net";
import { Button } from "../../ui";
import { FileButton } from "./FileButton";

const MAX_MEGABYTES = 2;

/** Those that spreadsheets still save in. Nothing in a file tells them apart. */
const ENCODINGS = {
  "windows-1252": "Western (Windows)",
  "x-MacRoman": "Western (Mac)",
  "windows-1250": "Central European",
  "windows-1251": "Cyrillic",
  "windows-31j": "Japanese",
  GBK: "Chinese",
};

/** It begins with a byte-order mark, without which Excel would not save it as UTF-8 again. */
const EXAMPLE = `\uFEFFcategory,question,answer,also,wrong 1,wrong 2,wrong 3
Family,What is Gran's cat called?,Biscuit,Biscy|Mr Biscuit,,,
Family,Where did we get lost last summer?,Lisbon,,Rome,Oslo,At home
`;

/** Adds a file's questions, or says what is wrong with each of its rows. */
export function QuestionUpload({ pack, onChange }: { pack: string; onChange(): void }) {
  const [busy, setBusy] = useState(false);
  const [outcome, setOutcome] = useState<{ file: File; done?: string; refusal?: Refusal }>();

  async function send(file: File, encoding?: string) {
    setBusy(true);
    setOutcome(undefined);
    try {
      if (file.size > MAX_MEGABYTES * 2 ** 20) {
        throw new Refusal("too_large", `A file of questions can have at most ${MAX_MEGABYTES} MB.`);
      }
      const { added, repeats } = await api.uploadQuestions(pack, file, encoding);
      const skipped = repeats > 0 ? ` The pack had ${repeats} already.` : "";
      setOutcome({ file, done: `Added ${counted(added, "question")}.${skipped}` });
      onChange();
    } catch (caught) {
      setOutcome({ file, refusal: Refusal.from(caught) });
    }
    setBusy(false);
  }

  return (
    <section class="panel">
      <h2>Upload a file</h2>
      <p class="muted">
        A spreadsheet (.xlsx or CSV) with the columns <b>question</b> and <b>answer</b>, cards
        exported as text from Anki or Quizlet, or JSON from Open Trivia DB.
      </p>
      <div class="actions">
        <FileButton icon="upload" busy={busy} onChoose={([file]) => file && send(file)}>
          Choose a file
        </FileButton>
        <Button
          kind="quiet"
          onClick={() => saveFile(new Blob([EXAMPLE], { type: "text/csv" }), "questions.csv")}
        >
          Get an example
        </Button>
      </div>
      {outcome?.done && (
        <p class="good" role="status">
          {outcome.done}
        </p>
      )}
      {outcome?.refusal && (
        <div class="form-problem pack-faults" role="alert">
          <b>Nothing was added.</b>
          {"\n"}
          {outcome.refusal.message}
        </div>
      )}
      {outcome?.refusal?.code === "bad_encoding" && (
        <fieldset class="actions" aria-label="The file's encoding">
          {Object.entries(ENCODINGS).map(([encoding, name]) => (
            <Button key={encoding} small onClick={() => send(outcome.file, encoding)}>
              {name}
            </Button>
          ))}
        </fieldset>
      )}
    </section>
  );
}
