import "./collapsible.css";
import type { ComponentChildren } from "preact";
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
        <span class="captioned grow">
          {title}
          {summary && <small>{summary}</small>}
        </span>
        <Icon name="expand" />
      </summary>
      {children}
    </details>
  );
}
