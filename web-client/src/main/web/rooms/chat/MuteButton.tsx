import type { User } from "protocol";
import { useStore } from "../../lib/store";
import { IconButton } from "../../ui/Button";
import { muted, setMuted } from "./muted";

export function MuteButton({ user }: { user: User }) {
  const on = useStore(muted).includes(user.id);
  return (
    <IconButton
      icon={on ? "chat" : "muted"}
      label={`${on ? "Unmute" : "Mute"} ${user.name}`}
      onClick={() => setMuted(user.id, !on)}
    />
  );
}
