import { useMemo, useReducer } from "preact/hooks";
import { forget, recall, remember } from "../lib";
import { session } from "./session";

/** What was typed into a field and has yet to be sent. */
export interface Draft<Value> {
  /** Up to date even in a callback from an earlier drawing. */
  readonly value: Value | undefined;
  /** Undefined discards the draft. */
  set(value: Value | undefined): void;
}

/**
 * Keeps a draft in this browser through a reload, for the signed-in person alone. A field has one
 * draft, which is offered again only on the same `occasion`, such as a round.
 */
export function useDraft<Value = string>(field: string, occasion = ""): Draft<Value> {
  const key = `draft.${session.value?.user.id}.${field}`;
  const [, redraw] = useReducer<number, unknown>((count) => count + 1, 0);
  return useMemo(() => {
    const kept = recall<{ occasion: string; value: Value }>(key);
    const draft = {
      value: kept?.occasion === occasion ? kept.value : undefined,
      set(value: Value | undefined) {
        draft.value = value;
        if (value) remember(key, { occasion, value });
        else forget(key);
        redraw(undefined);
      },
    };
    return draft;
  }, [key, occasion]);
}
