import type { ComponentChildren } from "preact";
import { Button } from "../../ui";

interface OfferProps {
  action?: string;
  disabled?: boolean;
  onAccept?(): void;
  children: ComponentChildren;
}

/** A short message from the room during a match, with at most one button. */
export function Offer({ action, disabled, onAccept, children }: OfferProps) {
  return (
    <p class="offer row">
      <span>{children}</span>
      {action && (
        <Button small kind="primary" disabled={disabled} onClick={onAccept}>
          {action}
        </Button>
      )}
    </p>
  );
}
