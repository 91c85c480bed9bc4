import "./collapsible.css";
import type { ComponentChildren } from "preact";
import { Captioned } from "./Captioned";
import { Icon } from "./Icon";

interface CollapsibleProps {
  title: string;
  /** What lies within, in a few words. */
  summary?: string;
  children: ComponentChildren;
}

/** A section that few people need, collapsed until it is tapped. */
export function Collapsible({ title, summary, children }: CollapsibleProps) {
  return (
    <details class="fold">
      <summary class="row">
        <Captioned label={title} note={summary} />
        <Icon name="expand" />
      </summary>
      {children}
    </details>
  );
}
