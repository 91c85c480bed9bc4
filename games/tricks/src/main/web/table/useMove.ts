import { type Move, useRoom } from "parlor/kit";
import { useState } from "preact/hooks";

/**
 * Sends one answer to the question at this step. The move is returned until the table moves on or
 * the server refuses it, and is never shown as made before it has been stored.
 */
export function useMove(seat: number | undefined, step: number) {
  const { act } = useRoom();
  const question = `${seat} ${step}`;
  const [sent, setSent] = useState<{ question: string; move: Move }>();
  const offered = sent?.question === question ? sent.move : undefined;

  async function choose(move: Move) {
    if (offered) return;
    setSent({ question, move });
    if (!(await act({ type: "room.move", step, move }))) setSent(undefined);
  }

  return { offered, choose };
}
