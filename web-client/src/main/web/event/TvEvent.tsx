import type { EventInfo } from "protocol";
import { EventPodium, winnersOf } from "../features/events/EventStandings";
import { eventName, pointsOf } from "../features/events/formats";
import { counted, dotted, isolated, useStore } from "../lib";
import { PAUSED } from "../room/session";
import { Confetti } from "../room/tv/Confetti";
import { Fitted } from "../room/tv/Fitted";
import { WayIn } from "../room/tv/JoinPanel";
import { Ranking, type RankingLine } from "../room/tv/Ranking";
import { TvPage } from "../room/tv/TvPage";
import { TvFrame } from "../room/tv/TvScreen";
import { Avatar, MessageClock } from "../ui";
import { lengthOfEvent, stageOf, useEvent } from "./event";
import { SittingOut, shownRound, Tables, tablesTitle } from "./Tables";
import "./event.css";
import "./tv-event.css";

/** More lines than this cannot be read from across a room. */
const MOST_LINES = 16;

/** An event on a TV: who has joined, then the standings beside the tables, then the podium. */
export function TvEvent() {
  const { session, info } = useEvent();
  const paused = useStore(session.paused);
  return (
    <TvPage title={`${eventName(info)} ${info.event}`} pauseReason={paused ? PAUSED : undefined}>
      <TvFrame
        inviting={info.status === "lobby"}
        wayIn={<WayIn link={info.link} code={info.event} hasPassword={info.hasPassword} />}
      >
        <section class="tv-event baize">
          <header class="row">
            <div class="grow">
              <h1>{info.status === "finished" ? winnersOf(info.standings) : eventName(info)}</h1>
              <p class="muted">
                {dotted(
                  info.status === "finished" && eventName(info),
                  info.status === "lobby" ? lengthOfEvent(info) : stageOf(info),
                  info.settings.lowestWins && "Lowest score wins",
                )}
              </p>
            </div>
            <MessageClock of={info} calm />
          </header>
          {info.status === "lobby" ? <Gathering /> : <Running />}
        </section>
      </TvFrame>
    </TvPage>
  );
}

function Gathering() {
  const { standings } = useEvent().info;
  const partnerOf = ({ partner }: { partner?: string }) =>
    standings.findIndex(({ user }) => user.id === partner);
  return (
    <Fitted growth={1.3}>
      <h2>{standings.length > 0 ? counted(standings.length, "player") : "Who is playing?"}</h2>
      <ul class="tv-entrants wrapping">
        {standings.map((line, index) => {
          const partner = standings[partnerOf(line)];
          return partner && partnerOf(line) < index ? null : (
            <li key={line.user.id} class="row">
              <Avatar user={line.user} />
              <bdi class="clipped">{line.user.name}</bdi>
              {partner && (
                <>
                  &<bdi class="clipped">{partner.user.name}</bdi>
                </>
              )}
            </li>
          );
        })}
      </ul>
    </Fitted>
  );
}

function Running() {
  const { info } = useEvent();
  const lines = linesOfEvent(info);
  return (
    <div class="tv-event-halves">
      <Fitted>
        <Ranking
          label="Standings"
          lines={lines.slice(0, MOST_LINES)}
          perColumn={MOST_LINES}
          bars={!info.settings.lowestWins}
        />
        {lines.length > MOST_LINES && <p class="aside">and {lines.length - MOST_LINES} more</p>}
      </Fitted>
      {info.status === "finished" ? (
        <Fitted enlarged>
          <EventPodium standings={info.standings} format={info.format} />
        </Fitted>
      ) : (
        <Fitted growth={1.2}>
          <h2>{tablesTitle(info)}</h2>
          <Tables round={shownRound(info)} />
          <SittingOut round={shownRound(info)} />
        </Fitted>
      )}
      {info.status === "finished" && <Confetti />}
    </div>
  );
}

/** Fixed partners, who follow one another in the standings, share a line. */
function linesOfEvent({ standings }: EventInfo): RankingLine[] {
  return standings.flatMap((line, index) => {
    if (line.partner && line.partner === standings[index - 1]?.user.id) return [];
    const people = line.partner ? standings.slice(index, index + 2) : [line];
    return {
      name: people.map(({ user }) => isolated(user.name)).join(" & "),
      user: line.user,
      place: line.rank,
      score: pointsOf(line),
    };
  });
}
