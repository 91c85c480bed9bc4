import "./overlays.css";
import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Announcer } from "./Announcer";
import { Button, type ButtonProps, IconButton } from "./Button";
import { useScrollStop } from "./useScrollStop";

interface DialogProps {
  title: string;
  onClose(): void;
  children: ComponentChildren;
}

/** A modal sheet, open for as long as it is drawn. */
export function Dialog({ title, onClose, children }: DialogProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  const body = useScrollStop<HTMLDivElement>();
  const titleId = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    if (!element) return;
    // A text selection that ends outside also clicks the backdrop, so the press must begin there.
    let pressed: EventTarget | null = null;
    element.addEventListener("pointerdown", ({ target }) => {
      pressed = target;
    });
    element.addEventListener("click", ({ target }) => {
      if (target === element && pressed === element) element.close();
    });
    element.showModal();
    // Closing it, rather than just removing it, is what hands the focus back.
    return () => element.close();
  }, []);
  // The event also follows the closing above, when its owner has nothing left to do.
  const closed = () => dialog.current && onClose();
  return (
    <dialog ref={dialog} class="dialog paper" aria-labelledby={titleId} onClose={closed}>
      <div class="dialog-title row">
        <h2 id={titleId} class="grow">
          {title}
        </h2>
        <IconButton icon="close" label="Close" onClick={onClose} />
      </div>
      <div ref={body} class="dialog-body one-column">
        {children}
      </div>
      <Announcer />
    </dialog>
  );
}

interface ConfirmProps extends DialogProps {
  action: string;
  onConfirm(): void;
}

/** Asks before something that cannot be undone. */
export function Confirm({ action, onConfirm, children, ...dialog }: ConfirmProps) {
  const confirm = () => {
    dialog.onClose();
    onConfirm();
  };
  return (
    <Dialog {...dialog}>
      <p>{children}</p>
      <div class="actions">
        <Button onClick={dialog.onClose}>Cancel</Button>
        <Button kind="danger" onClick={confirm}>
          {action}
        </Button>
      </div>
    </Dialog>
  );
}

interface DialogButtonProps extends ButtonProps {
  dialog(close: () => void): ComponentChildren;
}

/** A button, and after it the dialog that it opens. */
export function DialogButton({ dialog, ...button }: DialogButtonProps) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button {...button} onClick={() => setOpen(true)} />
      {open && dialog(() => setOpen(false))}
    </>
  );
}
