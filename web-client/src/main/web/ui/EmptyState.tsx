import "./empty-state.css";
import type { ComponentChildren } from "preact";
import type { Reloadable } from "../net";
import { Button } from "./Button";
import { Icon, type IconName, Spinner } from "./Icon";

interface EmptyStateProps {
  icon: IconName;
  title: string;
  text: string;
  /** A button or link to follow. */
  children?: ComponentChildren;
}

/** Is shown in place of a list, and says why there is none. */
export function EmptyState({ icon, title, text, children }: EmptyStateProps) {
  return (
    <div class="placard panel">
      <span class="placard-window centring">
        <Icon name={icon} />
      </span>
      <h2>{title}</h2>
      <p class="muted">{text}</p>
      {children}
    </div>
  );
}

export function Loading() {
  return (
    <p class="pending loading row muted" role="status">
      <Spinner /> Loading…
    </p>
  );
}

/** `Pending` in a line, for one list among others. */
export function PendingLine({ refusal, reload }: Reloadable<unknown>) {
  if (!refusal) return <p class="muted">Loading…</p>;
  return (
    <div class="row" role="alert">
      <p class="captioned grow">
        That didn't load<small>{refusal.message}</small>
      </p>
      <Button small onClick={reload}>
        Try again
      </Button>
    </div>
  );
}

/** Stands in for what is still loading, or says why it did not load. */
export function Pending({ refusal, reload }: Reloadable<unknown>) {
  if (!refusal) return <Loading />;
  return (
    <div role="alert">
      <EmptyState icon="offline" title="That didn't load" text={refusal.message}>
        <Button onClick={reload}>Try again</Button>
      </EmptyState>
    </div>
  );
}
