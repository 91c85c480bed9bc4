import { announce, useShortcuts } from "parlor/kit";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Key, OptimisticRace } from "./OptimisticRace";

const EDITS: Record<string, Key> = { Backspace: "erase", Delete: "clear", Escape: "clear" };

/** By its place too, since some layouts need Shift or Num Lock for a digit. */
function keyOf({ key, code }: KeyboardEvent): Key | undefined {
  const digit = key.match(/^\d$/)?.[0] ?? code.match(/^(?:Digit|Numpad)(\d)$/)?.[1];
  return (digit as Key | undefined) ?? EDITS[key];
}

interface AnswerFieldProps {
  race: OptimisticRace;
  typed: string;
  /** The problem in words, which Enter has a screen reader repeat. */
  prompt: string;
}

/**
 * Shows what is typed, and takes keys whether or not it has the focus. It is a real field for the
 * sake of screen readers and dictation, but never opens a phone's keyboard.
 */
export function AnswerField({ race, typed, prompt }: AnswerFieldProps) {
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => field.current?.focus({ preventScroll: true }), []);

  function take(event: KeyboardEvent) {
    const key = keyOf(event);
    if (!key || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    race.press(key);
  }
  useShortcuts(take);

  return (
    <input
      ref={field}
      class="sm-answer"
      aria-label="Your answer"
      inputMode="none"
      autocomplete="off"
      value={typed}
      onKeyDown={(event) => (event.key === "Enter" ? announce(prompt) : take(event))}
      onInput={({ currentTarget }) => {
        race.write(currentTarget.value.normalize("NFKC").replace(/\D/g, ""));
        currentTarget.value = race.progress.value.typed;
      }}
    />
  );
}
