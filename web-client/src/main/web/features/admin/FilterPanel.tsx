import { useState } from "preact/hooks";
import type { FilterScope } from "protocol";
import { classes, counted } from "../../lib";
import { Choice, Collapsible, Field, Form, LinesField, toast } from "../../ui";
import { adminApi } from "./adminApi";
import { Choices } from "./parts";
import type { Editing } from "./useEditing";
import { useEdits } from "./useEditing";

const SCOPES: Record<FilterScope, string> = {
  off: "Off",
  strangers: "Strangers",
  everywhere: "Everywhere",
};

const COVERS: Record<FilterScope, string> = {
  off: "Only at tables whose hosts turn it on.",
  strangers:
    "On leaderboards, profiles, public tables and quick match. A private table's host can turn it on.",
  everywhere: "On leaderboards and profiles, and at every table.",
};

const languageNames = new Intl.DisplayNames("en", { type: "language" });

const nameOf = (code: string) => languageNames.of(code) ?? code;

export function FilterPanel({ settings, save, change }: Editing) {
  const { wordFilter, languages, filterLanguages, blockedWords, allowedWords } = settings;
  const [masked, setMasked] = useState<string>();
  const edited = useEdits({
    blockedWords: blockedWords.join("\n"),
    allowedWords: allowedWords.join("\n"),
  });

  const toggle = (code: string) =>
    change({
      filterLanguages: filterLanguages.includes(code)
        ? filterLanguages.filter((other) => other !== code)
        : [...filterLanguages, code],
    });

  async function saveWords(values: Record<string, string>) {
    const lists = Object.entries(edited(values)).map(
      ([name, typed]) => [name, wordsIn(typed)] as const,
    );
    await save(Object.fromEntries(lists));
    setMasked(undefined);
    const phrases = lists
      .flatMap(([, words]) => words)
      .filter((word) => /\p{L}\s+\p{L}/u.test(word)).length;
    toast(
      phrases > 0
        ? `Saved, with ${counted(phrases, "phrase")}. A phrase is found only whole.`
        : "Saved",
    );
  }

  return (
    <section class="panel">
      <h2>Word filter</h2>
      <Choices
        label="Where it applies"
        names={SCOPES}
        chosen={wordFilter}
        onChoose={(scope) => change({ wordFilter: scope })}
      />
      <small class="muted">{COVERS[wordFilter]}</small>
      <Collapsible title="Languages" summary={filterLanguages.map(nameOf).join(", ") || "None"}>
        <div class="admin-choices wrapping">
          {[...languages]
            .sort((one, other) => nameOf(one).localeCompare(nameOf(other)))
            .map((code) => (
              <Choice
                key={code}
                group="languages"
                many
                chosen={filterLanguages.includes(code)}
                onChoose={() => toggle(code)}
              >
                {nameOf(code)}
              </Choice>
            ))}
        </div>
      </Collapsible>
      <Form action="Save the words" submit={saveWords}>
        <LinesField
          label="Also block"
          name="blockedWords"
          hint="A word or phrase to a line. Add * to find it inside longer words too, as in *word*."
          defaultValue={blockedWords}
        />
        <LinesField
          label="Always allow"
          name="allowedWords"
          hint="For a name or a place that is caught by mistake."
          defaultValue={allowedWords}
        />
      </Form>
      <Form
        action="Try it"
        submit={({ text = "" }) => adminApi.tryFilter(text).then((trial) => setMasked(trial.text))}
      >
        <Field label="Try the saved filter on" name="text" dir="auto" autocomplete="off" />
        <p class={classes(masked && "report-quote")} role="status" dir="auto">
          {masked}
        </p>
      </Form>
    </section>
  );
}

/** People also part words with commas, as in a list pasted from elsewhere. */
function wordsIn(typed = ""): string[] {
  return typed.split(/[\n,;\t]/).filter((word) => word.trim());
}
