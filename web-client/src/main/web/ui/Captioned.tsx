import type { ComponentChildren } from "preact";

/** A label with a quieter line beneath, which takes the spare width of its row. */
export function Captioned({ label, note }: { label: ComponentChildren; note?: ComponentChildren }) {
  return (
    <span class="captioned grow">
      {label}
      {note !== undefined && <small>{note}</small>}
    </span>
  );
}

/** The same for a person, whose name is cut short if need be. */
export function NameTag(props: { name: string; username?: string; note?: string }) {
  const { name, username, note } = props;
  return (
    <span class="captioned grow">
      <bdi class="clipped">{name}</bdi>
      <Username>{username}</Username>
      {note !== undefined && <small>{note}</small>}
    </span>
  );
}

/** Under a display name, which anyone can take, the name that only one person has. */
export function Username({ children }: { children?: string }) {
  if (!children) return null;
  return (
    <small class="clipped">
      @<bdi>{children}</bdi>
    </small>
  );
}
