import "./question-editor.css";
import { listed } from "parlor/kit";
import type { GuessWhatRiddle } from "./wire";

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
