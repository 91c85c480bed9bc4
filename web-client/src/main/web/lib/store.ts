import { useLayoutEffect, useReducer } from "preact/hooks";

/** Calls its listeners, in the order they subscribed, with each value emitted. */
export class Emitter<T = void> {
  private readonly listeners = new Set<(value: T) => void>();

  /** Returns the function that ends the subscription. */
  subscribe(listener: (value: T) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  emit(value: T): void {
    for (const listener of [...this.listeners]) listener(value);
  }
}

/** A value that lives outside the component tree and can be watched from inside it. */
export class Store<T> {
  readonly changes = new Emitter<T>();

  constructor(private current: T) {}

  get value(): T {
    return this.current;
  }

  set(next: T): void {
    if (next === this.current) return;
    this.current = next;
    this.changes.emit(next);
  }
}

/** The store's value; the component is drawn again when it changes. */
export function useStore<T>(store: Store<T>): T {
  const [, redraw] = useReducer<number, unknown>((count) => count + 1, 0);
  const drawn = store.value;
  useLayoutEffect(() => store.changes.subscribe(redraw), [store]);
  useLayoutEffect(() => {
    // A child's effect may have changed the store before the subscription began.
    if (store.value !== drawn) redraw(undefined);
  });
  return drawn;
}
