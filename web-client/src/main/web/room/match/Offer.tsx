import type { ComponentChildren } from "preact";
import { Button } from "../../ui/Button";

interface OfferProps {
  action: string;
  disabled?: boolean;
  onAccept(): void;
  children: ComponentChildren;
}

/** A few words from the room during a match, and the one thing to do about them. */
export function Offer({ action, disabled, onAccept, children }: OfferProps) {
  return (
    <p class="offer">
      <span>{children}</span>
      <Button small kind="primary" disabled={disabled} onClick={onAccept}>
        {action}
      </Button>
    </p>
  );
}
