import type { PastEvent, PastEventDetail } from "protocol";
import { Link, returnTo } from "../../browser/router";
import { counted, day, dotted, listed, ordinal, when } from "../../lib";
import { api, useLoaded } from "../../net";
import { DeadEnd, Page, PendingPage } from "../../page";
import { gameName } from "../../state";
import {
  Confirm,
  DialogButton,
  EmptyState,
  Icon,
  Pending,
  ShowMore,
  toastRefusal,
  usePages,
} from "../../ui";
import { DownloadResults, EventPodium, EventStandings, winnersOf } from "./EventStandings";
import { eventName, FORMATS } from "./formats";
import { NewEventDialog } from "./newEvent";
import "./past-events.css";

/** The events that I played in or organised. */
export function PastEventsPage() {
  const pages = usePages(api.pastEvents);
  return (
    <Page title="Your events" layout="column past-events">
      <div class="row">
        <Link class="icon-button" to="/games" back aria-label="Your games">
          <Icon name="back" />
        </Link>
        <h1>Your events</h1>
      </div>
      {!pages.items ? (
        <Pending {...pages} />
      ) : pages.items.length === 0 ? (
        <EmptyState
          icon="trophy"
          title="No events yet"
          text="Card nights and tournaments that you finish are kept here."
        >
          <DialogButton kind="primary" dialog={(close) => <NewEventDialog onClose={close} />}>
            New event
          </DialogButton>
        </EmptyState>
      ) : (
        <ol class="panel event-list">
          {pages.items.map((event) => (
            <li key={event.id}>
              <PastEventLink event={event} />
            </li>
          ))}
        </ol>
      )}
      <ShowMore label="Show earlier events" {...pages} />
    </Page>
  );
}

export function PastEventLink({ event }: { event: PastEvent }) {
  const { id, rank, players, finishedAt, winners } = event;
  return (
    <Link class="event-link row-link row grow" to={`/events/${id}`}>
      <span class="captioned grow">
        {eventName(event)}
        <small>
          {" "}
          {day.format(finishedAt)} · Won by {listed(winners.map(({ name }) => name))}
        </small>
      </span>
      <small class={rank === 1 ? "good" : "muted"}>
        {rank ? `${ordinal(rank)} of ${players}` : counted(players, "player")}
      </small>
      <Icon name="forward" />
    </Link>
  );
}

export function PastEventPage({ id, me }: { id: string; me: string }) {
  const loaded = useLoaded(() => api.pastEvent(id));
  if (loaded.refusal?.code === "not_found") {
    return (
      <DeadEnd
        title="Not in your history"
        icon="trophy"
        text="Only its players, its organiser and its club can open an event."
      />
    );
  }
  if (!loaded.value) return <PendingPage title="Your events" {...loaded} />;
  const { summary, standings, hands, lowestWins, mine } = loaded.value;
  const forget = () =>
    api.deletePastEvent(id).then(() => returnTo("/events", { replace: true }), toastRefusal);
  const confirm = (close: () => void) => (
    <Confirm title="Delete this event?" action="Delete" onConfirm={forget} onClose={close}>
      It goes from your own history. The others, and any club, keep it.
    </Confirm>
  );
  return (
    <Page title={eventName(summary)} layout="column past-events">
      <div>
        <h1>{gameName(summary.game)}</h1>
        <p class="muted">
          {dotted(
            FORMATS[summary.format].name,
            when.format(summary.finishedAt),
            counted(summary.rounds, "round") + (hands ? ` of ${counted(hands, "hand")}` : ""),
            lowestWins && "Lowest score wins",
          )}
        </p>
      </div>
      <section class="event-finale baize panel" aria-label="Result">
        <h2>{winnersOf(standings, me)}</h2>
        <EventPodium standings={standings} format={summary.format} me={me} />
      </section>
      <section class="panel">
        <EventStandings standings={standings} me={me} />
        <div class="actions">
          <DownloadResults id={id} />
          {mine && (
            <DialogButton small icon="trash" dialog={confirm}>
              Delete
            </DialogButton>
          )}
        </div>
      </section>
      <MyRounds detail={loaded.value} me={me} />
    </Page>
  );
}

function MyRounds({ detail: { standings, games }, me }: { detail: PastEventDetail; me: string }) {
  const scores = standings.find(({ user }) => user.id === me)?.scores ?? [];
  if (!games.some(Boolean)) return null;
  return (
    <section class="panel" aria-label="Your rounds">
      <h2>Your rounds</h2>
      <ol>
        {games.map((game, round) => {
          const score = scores[round] ?? undefined;
          return (
            game && (
              <li key={game}>
                <Link class="event-link row-link row" to={`/games/${game}`}>
                  <span class="grow">Round {round + 1}</span>
                  {score !== undefined && <small class="muted">{counted(score, "point")}</small>}
                  <Icon name="forward" />
                </Link>
              </li>
            )
          );
        })}
      </ol>
    </section>
  );
}
