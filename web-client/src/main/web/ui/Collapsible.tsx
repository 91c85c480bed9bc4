import "./collapsible.css";
import type { ComponentChildren } from "preact";
import { Icon } from "./Icon";

interface FoldProps {
  title: string;
  /** What lies within, in a few words. */
  gist?: string;
  children: ComponentChildren;
}

/** A part of a page that few need, shut until it is tapped. */
export function Fold({ title, gist, children }: FoldProps) {
  return (
    <details class="fold">
      <summary class="row">
        <span class="captioned grow">
          {title}
          {gist && <small>{gist}</small>}
        </span>
        <Icon name="expand" />
      </summary>
      {children}
    </details>
  );
}
