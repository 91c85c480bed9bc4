import { useState } from "preact/hooks";
import { Link } from "../browser/router";
import { useWakeLock } from "../browser/wakeLock";
import {
  DownloadResults,
  EventPodium,
  EventStandings,
  isLevel,
  winnersOf,
} from "../features/events/EventStandings";
import { eventName, FORMATS } from "../features/events/formats";
import { dotted, useStore } from "../lib";
import { Page } from "../page";
import { useUnreadCount } from "../room/chat/unread";
import { PAUSED } from "../room/session";
import { gameName } from "../state";
import { Dialog, DialogButton, IconButton } from "../ui";
import { ChatPanel } from "./ChatPanel";
import { EventLobby } from "./EventLobby";
import { EventMenu, InviteDialog } from "./EventMenu";
import { EventPeopleDialog } from "./EventPeopleDialog";
import { stageOf, useEvent } from "./event";
import { Latecomers, RunningControls } from "./RunningControls";
import { TablesPanel } from "./Tables";
import { WhatNow } from "./WhatNow";
import "./event.css";

/** The event's own page: signing up, the standings between games, and the podium. */
export function EventScreen() {
  const { session, info, isOrganiser } = useEvent();
  const paused = useStore(session.paused);
  // A phone that locks between rounds would not be taken to its next table.
  useWakeLock(info.status !== "finished" && (!!info.you || isOrganiser));
  return (
    <Page
      title={`${eventName(info)} ${info.event}`}
      layout="column event"
      pauseReason={paused ? PAUSED : undefined}
      tools={<EventMenu />}
    >
      <div>
        <h1>{gameName(info.game)}</h1>
        <p class="muted">
          {dotted(
            FORMATS[info.format].name,
            stageOf(info),
            info.settings.lowestWins && "Lowest score wins",
          )}
        </p>
      </div>
      {info.status === "lobby" ? (
        <EventLobby />
      ) : (
        <>
          {info.status === "finished" ? <Finale /> : <WhatNow />}
          <div class="two-columns">
            <div>
              <Latecomers />
              <StandingsPanel />
            </div>
            <div>
              {info.status === "playing" && <TablesPanel />}
              <RunningControls />
              <ChatPanel />
            </div>
          </div>
        </>
      )}
    </Page>
  );
}

/** At a table, the way to all the rest of the event without leaving one's seat. */
export function EventButton() {
  const { session, info, isOrganiser } = useEvent();
  const [open, setOpen] = useState(false);
  const news = useUnreadCount(session) + (isOrganiser ? info.waiting.length : 0);
  return (
    <>
      <IconButton
        icon="trophy"
        label={news ? `The event, ${news} new` : "The event"}
        badge={(!open && news) || undefined}
        onClick={() => setOpen(true)}
      />
      {open && (
        <Dialog title={stageOf(info)} onClose={() => setOpen(false)}>
          <div class="event-sheet stack">
            <Latecomers />
            <RunningControls />
            <StandingsPanel />
            <TablesPanel />
            <ChatPanel />
            <div class="actions">
              <DialogButton small icon="share" dialog={(close) => <InviteDialog onClose={close} />}>
                Invite
              </DialogButton>
              <DialogButton
                small
                icon="people"
                dialog={(close) => <EventPeopleDialog onClose={close} />}
              >
                People
              </DialogButton>
            </div>
          </div>
        </Dialog>
      )}
    </>
  );
}

function StandingsPanel() {
  const { info, me, away } = useEvent();
  const averages =
    info.format !== "knockout" &&
    info.standings.some(({ scores }) =>
      scores
        .slice(0, info.round - (info.tables.some(({ points }) => !points) ? 1 : 0))
        .some((score) => score === null),
    );
  return (
    <section class="panel" aria-label="Standings">
      <h2>Standings</h2>
      <EventStandings
        standings={info.standings}
        me={me}
        away={info.status === "playing" ? away : []}
      />
      {info.format === "knockout" && (
        <small class="muted">A point for each round got through.</small>
      )}
      {averages && (
        <small class="muted">
          A round sat out scores your own average. One missed by coming late or leaving scores that
          round's worst.
        </small>
      )}
    </section>
  );
}

function Finale() {
  const { info, me, isOrganiser } = useEvent();
  const took =
    isOrganiser ||
    info.standings.some(({ user, replaced = [] }) =>
      [user, ...replaced].some(({ id }) => id === me),
    );
  return (
    <>
      <section class="event-finale baize panel" aria-label="Result">
        <h2>{winnersOf(info.standings, me)}</h2>
        <EventPodium standings={info.standings} format={info.format} me={me} />
      </section>
      <div class="actions">
        {took && !isLevel(info.standings) && (
          <>
            <Link class="button small" to={`/events/${info.eventId}`}>
              See it in your history
            </Link>
            <DownloadResults id={info.eventId} />
          </>
        )}
        <Link class="button small" to="/">
          Back to the games
        </Link>
      </div>
    </>
  );
}
