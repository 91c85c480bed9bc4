import { isolated } from "../../lib";
import { ReportButton } from "../../page";
import "./history.css";
import type { PastGame, PastGameDetail, PastSeat } from "protocol";
import { Link, returnTo } from "../../browser/router";
import { dotted, figure, ordinal, when } from "../../lib";
import { api, useLoaded } from "../../net";
import { Notice, Page, PendingPage } from "../../page";
import { completed, departures, gameName, useGame, useScreens } from "../../state";
import { Avatar, Icon, KnownUsers, NameTag } from "../../ui";
import { DeleteButton } from "./DeleteButton";
import { isScored, ScoreAndRating, Verdict } from "./Outcome";
import { lengthOf, nameAt } from "./wording";

const BACK = "All your games";

/** One finished game in full. */
export function PastGamePage({ id }: { id: string }) {
  const loaded = useLoaded(() => api.pastGame(id));
  if (loaded.value) return <Opened detail={loaded.value} />;
  if (loaded.refusal?.code === "unknown_game") {
    return <CannotOpen title="This game is no longer here">{loaded.refusal.message}</CannotOpen>;
  }
  if (loaded.refusal?.code === "game_not_found") {
    return (
      <CannotOpen title="Not in your history">
        Only those who played a game can open it, and only until they delete it.
      </CannotOpen>
    );
  }
  return <PendingPage title="Your games" {...loaded} />;
}

function CannotOpen({ title, children }: { title: string; children: string }) {
  return (
    <Notice title={title}>
      <p class="muted">{children}</p>
      <Link class="button" to="/games">
        Back to your games
      </Link>
    </Notice>
  );
}

function Opened({ detail: { summary: match, table, rounds } }: { detail: PastGameDetail }) {
  const game = useGame(match.game);
  const screensOf = useScreens();
  const Recap = game && screensOf(game).Recap;
  const name = gameName(match.game);
  const nameOf = (seat: number) => nameAt(match.seats.find((each) => each.seat === seat));
  return (
    <Page title={`${name}, ${when.format(match.finishedAt)}`} layout="column past-page opened">
      <div class="past-heading">
        <Link class="icon-button" to="/games" back aria-label={BACK} title={BACK}>
          <Icon name="back" />
        </Link>
        <div class="past-title row">
          <h1>{name}</h1> <Verdict match={match} />
        </div>
        <p class="muted">{match.ending}</p>
        <DeleteButton match={match} onDeleted={() => returnTo("/games", { replace: true })} />
      </div>
      {Recap && (
        <KnownUsers.Provider value={match.seats.map(({ user }) => user)}>
          <Recap
            table={table}
            rounds={rounds}
            mySeat={match.seat}
            nameOf={nameOf}
            summary={match}
          />
        </KnownUsers.Provider>
      )}
      <div class="two-columns">
        <Players match={match} />
        <Facts match={match} />
      </div>
    </Page>
  );
}

function Players({ match }: { match: PastGame }) {
  const ranked = [...match.seats].sort(
    (one, other) =>
      (one.place ?? 0) - (other.place ?? 0) ||
      Number(other.won) - Number(one.won) ||
      other.score - one.score,
  );
  const notesOn = ({ seat, user, bot, left }: PastSeat) =>
    dotted(
      seat === match.seat && "Your seat",
      (bot || user?.bot) && "Bot",
      left && "Left before the end",
    );
  return (
    <section class="panel" aria-label="Players">
      <h2>Players</h2>
      <ul class="past-players stack">
        {ranked.map((seat) => (
          <li key={seat.seat} class="row">
            {seat.user ? (
              <Avatar user={seat.user} />
            ) : (
              <Avatar name={nameAt(seat)} bot={!!seat.bot} />
            )}
            <NameTag name={nameAt(seat)} note={notesOn(seat)} />
            {seat.won && match.seats.length > 1 && <span class="past-verdict muted won">Won</span>}
            <b>{seat.place && !isScored(match) ? ordinal(seat.place) : figure(seat.score)}</b>
            {seat.user && seat.seat !== match.seat && (
              <ReportButton
                form={{ user: seat.user.id, match: match.id }}
                what={isolated(seat.user.name)}
                label={`Report ${seat.user.name}`}
                user={seat.user}
              />
            )}
          </li>
        ))}
      </ul>
    </section>
  );
}

function Facts({ match }: { match: PastGame }) {
  const game = useGame(match.game);
  const rules = game ? departures(game, completed(game, match.options)) : [];
  return (
    <section class="panel" aria-label="About this game">
      <h2>About this game</h2>
      <dl class="past-facts facts">
        <dt>Finished</dt>
        <dd>{when.format(match.finishedAt)}</dd>
        <dt>Lasted</dt>
        <dd>{lengthOf(match)}</dd>
        <dt>Your result</dt>
        <dd>
          <ScoreAndRating match={match} />
        </dd>
        <dt>Ranked</dt>
        <dd>
          {match.ranked ? (
            "Yes"
          ) : (
            <>
              No. <Link to={`/leaderboard?game=${match.game}`}>See what counts</Link>
            </>
          )}
        </dd>
        <dt>Rules</dt>
        <dd>{rules.join(" · ") || "Standard"}</dd>
      </dl>
    </section>
  );
}
