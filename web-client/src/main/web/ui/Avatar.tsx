import "./avatar.css";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { User } from "protocol";
import { HUES, hueOf, SYMBOLS } from "./avatars";
import { Glyph, Icon } from "./Icon";

/** The people of the room or past game around, so that a game need only know their names. */
export const KnownUsers = createContext<(User | undefined)[]>([]);

type AvatarProps = { user: Omit<User, "id"> } | { name: string; bot?: boolean };

/** A person's chosen symbol or else their initial, or a bot's face. Sized by `--avatar-size`. */
export function Avatar(props: AvatarProps) {
  const known = useContext(KnownUsers);
  if ("name" in props && props.bot) {
    return (
      <span class="avatar bot" aria-hidden="true">
        <Icon name="bot" />
      </span>
    );
  }
  const { name, avatar, bot }: Omit<User, "id"> =
    "user" in props ? props.user : (known.find((user) => user?.name === props.name) ?? props);
  if (bot) {
    // The face is all that marks a bot account in many lists, so it has a name and cannot be changed.
    return (
      <span class="avatar bot" role="img" aria-label="Bot" title="Bot">
        <Icon name="bot" />
      </span>
    );
  }
  const [symbol = "", colour = ""] = avatar?.split("-") ?? [];
  const picture = SYMBOLS[symbol];
  return (
    <span
      class="avatar"
      data-avatar={avatar}
      style={{ "--hue": HUES[colour] ?? hueOf(name) }}
      aria-hidden="true"
    >
      {picture ? <Glyph svg={picture} /> : [...name][0]?.toUpperCase()}
    </span>
  );
}
