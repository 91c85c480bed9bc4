import "./avatar.css";
import { Icon } from "./Icon";

function hueOf(name: string): number {
  return [...name].reduce((hue, letter) => (hue * 31 + (letter.codePointAt(0) ?? 0) * 47) % 360, 0);
}

/** A person's initial on a colour of their own, or a bot's face. Sized by `--avatar-size`. */
export function Avatar({ name, bot = false }: { name: string; bot?: boolean }) {
  return (
    <span class={bot ? "avatar bot" : "avatar"} style={{ "--hue": hueOf(name) }} aria-hidden="true">
      {bot ? <Icon name="bot" /> : [...name][0]?.toUpperCase()}
    </span>
  );
}
