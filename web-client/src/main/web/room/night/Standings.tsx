import { StandingsTable } from "../../ui";
import "./night.css";
import type { NightScore, RoomScores } from "protocol";
import { useStore } from "../../lib";
import { useRoom } from "../session";

/** The night's scoreboard, once it has two people to compare. */
export function useNightScores(): RoomScores | undefined {
  return nightScoresIn(useStore(useRoom().session.scores));
}

export function nightScoresIn(scores: RoomScores | undefined): RoomScores | undefined {
  return scores && scores.scores.length > 1 ? scores : undefined;
}

/** Lines of the night's scoreboard. In full, each also says how often its player has won. */
export function Standings({ lines, full = false }: { lines: NightScore[]; full?: boolean }) {
  const me = useRoom().session.user.id;
  const recordOf = (wins: number, played: number) =>
    played > 0 ? `Won ${wins} of ${played}` : "Yet to play";
  return (
    <StandingsTable
      label="Tonight's scores"
      aside="Latest"
      me={me}
      lines={lines.map(({ user, rank, points, played, wins, latest }) => ({
        user,
        rank,
        note: full ? recordOf(wins, played) : undefined,
        aside: latest === undefined ? undefined : `+${latest}`,
        points: String(points),
      }))}
    />
  );
}
