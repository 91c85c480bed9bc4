import "./empty-state.css";
import type { ComponentChildren } from "preact";
import type { Reloadable } from "../net/useLoaded";
import { Button } from "./Button";
import { Icon, type IconName } from "./Icon";
import { Spinner } from "./Spinner";

interface PlacardProps {
  icon: IconName;
  title: string;
  text: string;
  /** The way on. */
  children?: ComponentChildren;
}

/** Stands where a list would be, and says why there is none. */
export function Placard({ icon, title, text, children }: PlacardProps) {
  return (
    <div class="placard panel">
      <span class="placard-window">
        <Icon name={icon} />
      </span>
      <h2>{title}</h2>
      <p class="muted">{text}</p>
      {children}
    </div>
  );
}

function Loading() {
  return (
    <p class="pending loading muted" role="status">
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
      <Placard icon="offline" title="That didn't load" text={refusal.message}>
        <Button onClick={reload}>Try again</Button>
      </Placard>
    </div>
  );
}
