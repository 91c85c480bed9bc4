import { useRef } from "preact/hooks";
import { useRoom } from "../room/session/room";
import type { ScreenProps } from "./useScreen";

/** Sends at most one move for each step, unless it is refused, so that a double tap is one move. */
export function useMove(): ScreenProps["move"] {
  const { session, act } = useRoom();
  const answered = useRef<string>();
  return async (move) => {
    // Read as the move is made, since a screen may keep this function from an earlier drawing.
    const you = session.view.value?.you;
    if (!you) return false;
    const turn = `${you.seat} ${you.step}`;
    if (answered.current === turn) return false;
    answered.current = turn;
    const accepted = await act({ type: "room.move", step: you.step, move });
    if (!accepted && answered.current === turn) answered.current = undefined;
    return accepted;
  };
}
