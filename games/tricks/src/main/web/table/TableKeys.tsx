import "./tableKeys.css";
import type { ComponentChildren } from "preact";

/** The card table's keys, for "How to play". The children say how this game's `opening` is made. */
export function TableKeys({
  opening = "Bid",
  children,
}: {
  opening?: string;
  children: ComponentChildren;
}) {
  return (
    <section class="table-keys">
      <h3>By keyboard</h3>
      <dl class="facts">
        <dt>{opening}</dt>
        <dd>{children}</dd>
        <dt>Play a card</dt>
        <dd>
          <kbd>←</kbd> <kbd>→</kbd> or <kbd>Tab</kbd>, then <kbd>Enter</kbd>
        </dd>
        <dt>Skip a pause</dt>
        <dd>
          <kbd>Esc</kbd>
        </dd>
        <dt>Last trick</dt>
        <dd>
          <kbd>L</kbd>
        </dd>
        <dt>Score sheet</dt>
        <dd>
          <kbd>S</kbd>
        </dd>
        <dt>Screen reader</dt>
        <dd>
          <kbd>H</kbd> says your hand, and <kbd>T</kbd> the table
        </dd>
      </dl>
    </section>
  );
}
