import type { FriendOutcome, SharedMatch, User } from "protocol";
import { Link } from "../../browser/router";
import { counted, day, figure } from "../../lib";
import { api, useLoaded } from "../../net";
import { useGame } from "../../state";
import {
  Captioned,
  EmptyState,
  Icon,
  Pending,
  PendingLine,
  ShowMore,
  Totals,
  usePages,
} from "../../ui";

/** Each game together is exactly one of these, in the totals and in the list. */
const OUTCOMES: Record<FriendOutcome, string> = {
  bothWon: "Won together",
  bothLost: "Both lost",
  youBeatThem: "You beat them",
  theyBeatYou: "They beat you",
  undecided: "No result",
};

/** The record of two friends, and the games behind it. */
export function GamesTogether({ friend }: { friend: User }) {
  const loaded = useLoaded(() => api.friendRecord(friend.id));
  const pages = usePages((cursor) => api.gamesWith(friend.id, cursor));
  const { value: record } = loaded;
  const { items } = pages;
  if (!record) return <Pending {...loaded} />;
  if (record.played === 0) {
    return (
      <EmptyState
        icon="people"
        title="No games together yet"
        text="Every game that you both finish will be listed here."
      />
    );
  }
  const deleted = items && !pages.more ? record.played - items.length : 0;
  const figures = (Object.keys(OUTCOMES) as FriendOutcome[])
    .filter((outcome) => outcome !== "undecided" || record.undecided > 0)
    .map((outcome) => [OUTCOMES[outcome], record[outcome]]);
  return (
    <>
      <Totals name="Your record together" figures={Object.fromEntries(figures)} />
      <section class="panel" aria-label="Your games together">
        <div>
          <h2>Your games together</h2>
          <small class="muted">{counted(record.played, "game")} in all</small>
        </div>
        {!items && <PendingLine {...pages} />}
        <ol class="contacts">
          {items?.map((match) => (
            <Played key={match.id} match={match} />
          ))}
        </ol>
        <ShowMore label="Show earlier games" {...pages} />
        {deleted > 0 && (
          <small class="muted">
            Counted but not listed: {counted(deleted, "game")} that you deleted.
          </small>
        )}
      </section>
    </>
  );
}

function Played({ match }: { match: SharedMatch }) {
  const { youWon, theyWon, yourScore, theirScore, outcome } = match;
  const game = useGame(match.game);
  const sameSide = youWon === theyWon && yourScore === theirScore;
  return (
    <li class="contact row">
      <Link class="contact-link row-link row grow" to={`/games/${match.id}`}>
        <Captioned label={game?.name ?? match.game} note={day.format(match.finishedAt)} />
        <span class="captioned result">
          <span class={youWon && outcome !== "undecided" ? "good" : undefined}>
            {OUTCOMES[outcome]}
          </span>
          <small>
            {sameSide
              ? counted(yourScore, game?.scoreUnit ?? "point")
              : `${figure(yourScore)} to ${figure(theirScore)}`}
          </small>
        </span>
        <Icon name="forward" />
      </Link>
    </li>
  );
}
