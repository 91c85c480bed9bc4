import "./podium.css";
import type { User } from "protocol";
import { classes } from "../lib";
import { Avatar } from "./Avatar";
import { Icon } from "./Icon";

export const PODIUM_STEPS = 3;

/** A step has room for this many lines of names. */
const MOST_NAMED = 6;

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

/** The first three places on steps that rise in turn, the winner's last. A tie shares a step. */
export function Podium({ placings }: { placings: Placing[] }) {
  const places = [...new Set(placings.map(({ place }) => place))].filter(
    (place) => place <= PODIUM_STEPS,
  );
  if (places.length === 0) return null;
  return (
    <ol class="podium" aria-label="Podium">
      {places.map((place) => (
        <Step key={place} place={place} people={placings.filter((each) => each.place === place)} />
      ))}
    </ol>
  );
}

function Step({ place, people }: { place: number; people: Placing[] }) {
  const meFirst = [...people].sort((one, other) => Number(!!other.mine) - Number(!!one.mine));
  const named = people.length > MOST_NAMED ? meFirst.slice(0, MOST_NAMED - 1) : meFirst;
  return (
    <li class={classes(`place-${place}`, people.length > 1 && "shared")}>
      <span class="podium-person one-column">
        {place === 1 && <Icon name="host" />}
        {named.map(({ name, user, mine }, index) => (
          <span key={index} class={classes("podium-name", mine && "mine")}>
            {user ? <Avatar user={user} /> : <Avatar name={name} />}
            <bdi class="clipped">{mine ? "You" : name}</bdi>
          </span>
        ))}
        {named.length < people.length && (
          <small class="subtle">and {people.length - named.length} more</small>
        )}
        <small class="subtle">{people[0]?.result}</small>
      </span>
      <span class="podium-step">
        <span class="unseen">Place </span>
        {place}
      </span>
    </li>
  );
}
