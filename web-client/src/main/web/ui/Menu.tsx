import "./overlays.css";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { usePressOutside } from "../lib";
import { Icon, type IconName } from "./Icon";

interface MenuProps {
  label: string;
  /** What the button that opens it shows. */
  face: ComponentChildren;
  children: ComponentChildren;
}

export function Menu({ label, face, children }: MenuProps) {
  const [open, setOpen] = useState(false);
  const root = useRef<HTMLDivElement>(null);
  const opener = useRef<HTMLButtonElement>(null);
  const items = () => [...(root.current?.querySelectorAll<HTMLElement>("[role=menuitem]") ?? [])];

  useLayoutEffect(() => {
    if (open) items()[0]?.focus();
  }, [open]);
  usePressOutside(root, () => setOpen(false));

  function close() {
    setOpen(false);
    opener.current?.focus();
  }

  function steer(event: KeyboardEvent) {
    if (event.key === "Escape" || event.key === "Tab") close();
    if (!event.key.startsWith("Arrow")) return;
    event.preventDefault();
    const all = items();
    const onwards = event.key === "ArrowDown" || event.key === "ArrowRight";
    const next = all.indexOf(event.target as HTMLElement) + (onwards ? 1 : -1);
    all.at(next % all.length)?.focus();
  }

  return (
    <div ref={root} class="menu">
      <button
        ref={opener}
        type="button"
        class="icon-button"
        aria-label={label}
        title={label}
        aria-haspopup="menu"
        aria-expanded={open}
        onClick={() => setOpen(!open)}
      >
        {face}
      </button>
      {open && (
        <div class="menu-list surface paper" role="menu" onClick={close} onKeyDown={steer}>
          {children}
        </div>
      )}
    </div>
  );
}

export function MenuItem(props: { icon: IconName; onClick(): void; children: ComponentChildren }) {
  const { icon, onClick, children } = props;
  return (
    <button type="button" class="menu-item row" role="menuitem" tabIndex={-1} onClick={onClick}>
      <Icon name={icon} />
      {children}
    </button>
  );
}
