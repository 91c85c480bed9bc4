import "./tv.css";
import {
  Avatar,
  classes,
  Headline,
  Icon,
  play,
  TvFinale,
  useAnnouncements,
  useMatch,
  useRoom,
} from "parlor/kit";
import { useEffect, useRef } from "preact/hooks";
import { announcementsOf, finishersOf, headlineOf, leadersAmong } from "./commentary";
import { TRACK_AHEAD } from "./Lanes";
import { Clock, Signal } from "./Race";
import { type Phase, type Timing, usePhase, useTiming } from "./timing";
import type { SpeedMathMatch, SpeedMathTable } from "./wire";

/** The race from the stands: a lane and a runner for each player, and never a problem. */
export function Tv() {
  const match = useMatch<SpeedMathTable, never>();
  if (!match) return null;
  return <Scene {...match} you={undefined} seatNames={{ nameOf: match.seatNames.nameOf }} />;
}

function Scene(match: SpeedMathMatch) {
  const { view, table, seatNames } = match;
  const timing = useTiming(view, table, useRoom().info.matchId);
  useAnnouncements(announcementsOf(match));
  return (
    <div class="speedmath sm-arena sm-tv stack after-dark">
      <h1 class="unseen">Speed Math</h1>
      {table.over ? (
        <TvFinale ranked={finishersOf(table)} seatNames={seatNames}>
          <Headline>
            {table.racers.length > 1
              ? headlineOf(table, seatNames)
              : `Score ${table.racers[0]?.score}`}
          </Headline>
        </TvFinale>
      ) : (
        <>
          <div class="party-bar">
            <span class="party-caption">Speed Math</span>
            {timing && <Clock timing={timing} />}
          </div>
          <Track {...match} />
          {timing && <Starter timing={timing} />}
        </>
      )}
    </div>
  );
}

function Track({ table: { racers }, seatNames }: SpeedMathMatch) {
  const { seats } = useRoom().info;
  const furthest = Math.max(...racers.map(({ score }) => score));
  const leaders = leadersAmong(racers);
  return (
    <ul class="sm-track" style={{ "--lanes": racers.length }} aria-label="Race">
      {racers.map(({ seat, score, gaveUp }) => {
        const note = gaveUp ? "out" : !seats[seat]?.online && "away";
        const name = seatNames.nameOf(seat);
        return (
          <li key={seat} class={classes(note && "absent", leaders.includes(seat) && "ahead")}>
            <span class="sm-lane-name row">
              <bdi class="clipped">{name}</bdi>
              {note && <small>({note})</small>}
            </span>
            <span class="sm-lane row" style={{ "--run": score / (furthest + TRACK_AHEAD) }}>
              <Avatar name={name} />
              <b>{score}</b>
              {leaders.includes(seat) && <Icon name="host" />}
            </span>
          </li>
        );
      })}
    </ul>
  );
}

/** The starting lights and the call of time, over the track. */
function Starter({ timing }: { timing: Timing }) {
  const phase = usePhase(timing);
  const last = useRef<Phase>(phase);
  useEffect(() => {
    if (typeof phase === "number") play("tick");
    else if (phase !== last.current) play(phase === "racing" ? "right" : "invite");
    last.current = phase;
  }, [phase]);
  return (
    <div class="sm-starter centring" role="status">
      {phase !== "racing" && <Signal phase={phase} />}
    </div>
  );
}
