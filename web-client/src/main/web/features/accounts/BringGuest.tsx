import { isolated, useStore } from "../../lib";
import { session } from "../../state";
import { Switch } from "../../ui";

/** Asks a guest who is signing in whether their games should come along. */
export function BringGuest(props: { on: boolean; onChange(on: boolean): void }) {
  const current = useStore(session);
  if (!current?.guest) return null;
  return (
    <Switch
      label={`Bring my games as ${isolated(current.user.name)}`}
      help={
        props.on
          ? "Your history and seats as a guest move to this account. The wins count on your profile, not on leaderboards."
          : "Your history and seats as a guest will be lost for good."
      }
      {...props}
    />
  );
}
