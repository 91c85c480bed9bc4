import type { RoomInfo, Unrated } from "protocol";
import { isolated, listed } from "../../lib";
import { useRoom } from "../session";

/** More names would push the buttons of a finished game off a small phone. */
const MOST_NAMED = 2;

/** Whether the next game will be rated, and if not, why. */
export function RatingNote() {
  const { info, session } = useRoom();
  const { rated, unrated, status } = info;
  if (status === "playing" || !(rated || unrated)) return null;
  if (info.quick && status === "lobby" && unrated?.reason === "seats") {
    return (
      <p class="aside rating-note" role="status">
        A game is rated only when a person with an account has every seat.
      </p>
    );
  }
  const subject = status === "lobby" ? "This game" : "The next game";
  return (
    <p class="aside rating-note" role="status">
      <b>
        {subject} will {unrated && "not "}be rated
      </b>
      {unrated ? `: ${because(unrated, info, session.user.id)}.` : "."}
    </p>
  );
}

function because({ reason, users }: Unrated, info: RoomInfo, me: string): string {
  const others = [...info.seats, ...info.spectators].flatMap(({ user }) =>
    user && user.id !== me && users.includes(user.id) ? [isolated(user.name)] : [],
  );
  const withMe = users.includes(me);
  const names = withMe ? ["you", ...others] : others;
  const who = names.length > MOST_NAMED ? `${names.length} people` : listed(names);
  const are = withMe || others.length > 1 ? "are" : "is";
  switch (reason) {
    case "daily":
      return "it is a daily game";
    case "rules":
      return "the target is less than half the usual one";
    case "seats":
      return "that takes a person with an account in every seat";
    case "offline":
      return `${who} ${are} away`;
    case "guests":
      return `${who} ${are} playing without an account`;
    case "repeats":
      return "these players have had five rated games together in the last 24 hours";
  }
}
