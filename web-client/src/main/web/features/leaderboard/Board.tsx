import type { Leaderboard } from "protocol";
import { useHistoryState } from "../../browser/historyState";
import { Link } from "../../browser/router";
import { api, usePolled } from "../../net";
import { type Game, namesakesAmong } from "../../state";
import { Button, EmptyState, Pending, PendingLine, Podium } from "../../ui";
import { type Presentation, presentationOf } from "./measures";
import { Ranking } from "./Ranking";

const weekday = new Intl.DateTimeFormat(undefined, {
  weekday: "long",
  hour: "numeric",
  minute: "2-digit",
});

interface BoardProps {
  game: Game;
  period: "all" | "week";
  scope: "everyone" | "friends";
}

/** One ranking, a page at a time, which keeps itself up to date. */
export function Board({ game, period, scope }: BoardProps) {
  const [wanted, turnTo] = useHistoryState<string[]>("cursors", []);
  const { value, refusal, reload } = usePolled(
    async () => ({
      cursors: wanted,
      board: await api.leaderboard(game.id, { period, scope, cursor: wanted.at(-1) }),
    }),
    wanted.at(-1),
  );
  if (!value) return <Pending refusal={refusal} reload={reload} />;

  const { board, cursors } = value;
  const { next, weekEndsAt } = board;
  const shown = presentationOf(game, board.measure, period === "week");
  const turn = (to: string[]) => {
    turnTo(to);
    scrollTo(0, 0);
  };
  return (
    <>
      {refusal && <PendingLine refusal={refusal} reload={reload} />}
      {cursors.length === 0 && <Leaders game={game} board={board} shown={shown} />}
      <small class="aside">
        {shown.explanation} {game.rankingNote}
        {weekEndsAt && ` A new week begins on ${weekday.format(weekEndsAt)}.`}
      </small>
      {board.items.length > 0 && <Ranking name={game.name} board={board} shown={shown} />}
      {(cursors.length > 0 || next) && (
        <nav class="board-pages row" aria-label="Pages">
          <Button small disabled={cursors.length === 0} onClick={() => turn(cursors.slice(0, -1))}>
            Previous
          </Button>
          <span class="muted" role="status">
            Page {cursors.length + 1}
          </span>
          <Button small disabled={!next} onClick={() => next && turn([...cursors, next])}>
            Next
          </Button>
        </nav>
      )}
      {scope === "friends" && board.items.length === 1 && (
        <p class="aside">
          <Link to="/friends">Add a friend</Link> to have someone to beat.
        </p>
      )}
    </>
  );
}

function Leaders({ game, board, shown }: { game: Game; board: Leaderboard; shown: Presentation }) {
  const hasNamesake = namesakesAmong(board.items.map(({ user }) => user));
  const placings = board.items.flatMap(({ user, username, rank, value = 0 }) =>
    rank === undefined
      ? []
      : {
          user,
          name: hasNamesake(user) ? `@${username ?? user.name}` : user.name,
          place: rank,
          result: shown.result(value),
          mine: user.id === board.you?.user.id,
        },
  );
  if (placings.length > 0) return <Podium placings={placings} />;
  return (
    <EmptyState
      icon="trophy"
      title="The podium is empty"
      text="The first result takes the top step."
    >
      <Link class="button primary" to={`/new/${game.id}`}>
        Play {game.name}
      </Link>
    </EmptyState>
  );
}
