import "./podium.css";
import type { User } from "protocol";
import { classes } from "../lib/text";
import { Avatar } from "../ui/Avatar";
import { Icon } from "../ui/Icon";

export const PODIUM_STEPS = 3;

export interface Placing {
  name: string;
  /** Needed only away from a room or a past game, where the name is not enough for an avatar. */
  user?: User;
  /** From 1; those who tie share one. */
  place: number;
  /** Their result, in words or figures. */
  result: string;
  mine?: boolean;
}

/** The first three on steps that rise in turn, the winner's last. */
export function Podium({ placings }: { placings: Placing[] }) {
  if (placings.length === 0) return null;
  return (
    <ol class="podium" aria-label="Podium">
      {placings.slice(0, PODIUM_STEPS).map(({ name, user, place, result, mine }, index) => (
        <li key={index} class={classes(`place-${Math.min(place, 3)}`, mine && "mine")}>
          <span class="podium-person">
            {place === 1 && <Icon name="host" />}
            {user ? <Avatar user={user} /> : <Avatar name={name} />}
            <bdi class="clipped">{mine ? "You" : name}</bdi>
            <small>{result}</small>
          </span>
          <span class="podium-step">
            <span class="unseen">Place </span>
            {place}
          </span>
        </li>
      ))}
    </ol>
  );
}
