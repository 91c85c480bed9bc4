import "./history.css";
import { useRef, useState } from "preact/hooks";
import type { PastGame } from "protocol";
import { Link, setQuery, withReturn } from "../../browser/router";
import { classes, when } from "../../lib";
import { api } from "../../net";
import { HomeLink, Notice, Page } from "../../page";
import { gameName, useGame } from "../../state";
import { Button, EmptyState, Icon, InitialArt, Pending, ShowMore, usePages } from "../../ui";
import { DeleteButton } from "./DeleteButton";
import { type Filter, Filters, useFilter } from "./Filters";
import { Others } from "./Others";
import { ScoreAndRating, Verdict } from "./Outcome";

/** Every game that I have finished and not deleted. */
export function HistoryPage() {
  const filter = useFilter();
  return (
    <Page title="Your games" layout="column past-page">
      <div class="row">
        <h1 class="grow">Your games</h1>
        <Link class="button small" to="/events">
          <Icon name="trophy" />
          Events
        </Link>
      </div>
      <Filters filter={filter} />
      <Matches key={JSON.stringify(filter)} filter={filter} />
    </Page>
  );
}

function Matches({ filter }: { filter: Filter }) {
  const pages = usePages((cursor) => api.pastGames({ ...filter, cursor }));
  const [deleted, setDeleted] = useState<string[]>([]);
  const list = useRef<HTMLElement>(null);
  const { items, more } = pages;
  if (!items) return <Pending {...pages} />;
  const matches = items.filter(({ id }) => !deleted.includes(id));
  const empty = matches.length === 0 && !more;

  function forget(id: string) {
    setDeleted((others) => [...others, id]);
    // The button that had the focus is about to go.
    list.current?.focus({ preventScroll: true });
  }

  return (
    <section
      ref={list}
      class={classes("past-list stack", empty && !isNarrowed(filter) && "no-games")}
      aria-label="Past games"
      tabIndex={-1}
    >
      {empty ? (
        <Nothing filter={filter} />
      ) : (
        <ol class="stack">
          {matches.map((match) => (
            <Entry key={match.id} match={match} onDeleted={() => forget(match.id)} />
          ))}
        </ol>
      )}
      <ShowMore label={`Show ${filter.order ? "later" : "earlier"} games`} {...pages} />
    </section>
  );
}

function Entry({ match, onDeleted }: { match: PastGame; onDeleted(): void }) {
  const Art = useGame(match.game)?.Art;
  return (
    <li class="past-entry">
      <Link to={`/games/${match.id}`}>
        <span class="past-art baize" aria-hidden="true">
          {Art ? <Art /> : <InitialArt name={match.game} />}
        </span>
        <span class="past-title row">
          <b>{gameName(match.game)}</b> <Verdict match={match} />
        </span>
        <ScoreAndRating match={match} />
        <span class="past-story">
          <span>{match.ending}</span>
          <small class="muted">
            <Others match={match} />
          </small>
        </span>
        <small class="past-date muted">{when.format(match.finishedAt)}</small>
      </Link>
      <DeleteButton match={match} onDeleted={onDeleted} />
    </li>
  );
}

function isNarrowed(filter: Filter): boolean {
  return !!(filter.game || filter.with);
}

function Nothing({ filter }: { filter: Filter }) {
  if (isNarrowed(filter)) {
    return (
      <EmptyState
        icon="scores"
        title="No games match"
        text="Nothing in your history fits these filters."
      >
        <Button onClick={() => setQuery({ order: filter.order })}>Show all games</Button>
      </EmptyState>
    );
  }
  return (
    <EmptyState
      icon="scores"
      title="No games yet"
      text="Every game you finish is kept here, to look back on or replay."
    >
      <Link class="button primary" to="/">
        Choose a game
      </Link>
    </EmptyState>
  );
}

export function SignInNeeded() {
  return (
    <Notice title="Sign in to see your games" art={<Icon name="scores" />}>
      <p class="muted">
        Only those who played a game can open it. A guest's games are in the browser they played in.
      </p>
      <Link class="button primary" to={withReturn("/signin")}>
        Sign in
      </Link>
      <HomeLink />
    </Notice>
  );
}
