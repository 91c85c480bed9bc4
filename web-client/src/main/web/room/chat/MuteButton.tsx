import type { User } from "protocol";
import { useStore } from "../../lib";
import { Button } from "../../ui";
import { muted, setMuted } from "../session/muted";

export function MuteButton({ user }: { user: User }) {
  const on = useStore(muted).includes(user.id);
  const action = on ? "Unmute" : "Mute";
  return (
    <Button
      small
      icon={on ? "chat" : "muted"}
      aria-label={`${action} ${user.name}`}
      onClick={() => setMuted(user.id, !on)}
    >
      {action}
    </Button>
  );
}
