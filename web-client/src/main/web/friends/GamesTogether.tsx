import type { SharedMatch, User } from "protocol";
import { Link } from "../app/router";
import { useGame } from "../games/catalog";
import { day } from "../history/wording";
import { counted, figure } from "../lib/text";
import { api } from "../net/api";
import { usePages } from "../net/usePages";
import { Icon } from "../ui/Icon";
import { Pending, Placard } from "../ui/Placard";
import { ShowMore } from "../ui/ShowMore";

export function GamesTogether({ friend }: { friend: User }) {
  const pages = usePages((cursor) => api.gamesWith(friend.id, cursor));
  const { items } = pages;
  if (!items) return <Pending {...pages} />;
  if (items.length === 0) {
    return (
      <Placard
        icon="people"
        title="No games together yet"
        text="Every game that you both finish will be listed here."
      />
    );
  }
  return (
    <section class="panel" aria-label="Your games together">
      <h2>Your games together</h2>
      <ol class="contacts">
        {items.map((match) => (
          <Played key={match.id} match={match} />
        ))}
      </ol>
      <ShowMore label="Show earlier games" {...pages} />
    </section>
  );
}

function resultOf({ youWon, theyWon }: SharedMatch): string {
  if (youWon) return theyWon ? "Won together" : "You won";
  return theyWon ? "They won" : "Both lost";
}

function Played({ match }: { match: SharedMatch }) {
  const { youWon, theyWon, yourScore, theirScore } = match;
  const game = useGame(match.game);
  const sameSide = youWon === theyWon && yourScore === theirScore;
  return (
    <li class="contact row">
      <Link class="contact-link row grow" to={`/games/${match.id}`}>
        <span class="captioned grow">
          {game?.name ?? match.game}
          <small>{day.format(match.finishedAt)}</small>
        </span>
        <span class="captioned result">
          <span class={youWon ? "good" : undefined}>{resultOf(match)}</span>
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
