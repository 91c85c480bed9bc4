import "./tv-lobby.css";
import { useEffect } from "preact/hooks";
import type { RoomScores } from "protocol";
import { play } from "../../browser/audio";
import { counted, dotted } from "../../lib";
import { gameName } from "../../state";
import { useRoom } from "../session";
import { Ranking, type RankingLine } from "./Ranking";
import { WhatNext } from "./WhatNext";

const MOST_SHOWN = 20;

/** The scoreboard of the night, with the screen to itself. */
export function TvNight({ night }: { night: RoomScores }) {
  const { turnHours } = useRoom().info;
  const { matches, scores, recent } = night;
  const last = recent.at(-1);
  const title = turnHours ? "The scores so far" : "Tonight's scores";
  useEffect(() => play("scores"), []);
  return (
    <section class="tv-night baize" style={{ "--people": scores.length }}>
      <header>
        <h1>{title}</h1>
        <p class="muted">
          {dotted(`After ${counted(matches, "game")}`, last && `Latest: ${gameName(last.game)}`)}
        </p>
      </header>
      <Ranking label={title} lines={linesOf(night, MOST_SHOWN)} />
      <WhatNext />
    </section>
  );
}

/** The first lines of the scoreboard, with what each gained in the latest game. */
export function linesOf({ scores }: RoomScores, most: number): RankingLine[] {
  return scores.slice(0, most).map(({ user, rank, points, latest }) => ({
    name: user.name,
    user,
    place: rank,
    score: points,
    note: latest ? `+${latest}` : undefined,
  }));
}
