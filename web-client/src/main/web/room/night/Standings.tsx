import "./night.css";
import type { NightScore, RoomScores } from "protocol";
import { classes, useStore } from "../../lib";
import { Avatar, NameTag } from "../../ui";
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
    <table class="standings tabular" aria-label="Tonight's scores">
      <thead>
        <tr>
          <th scope="col">
            <span class="unseen">Place</span>
          </th>
          <th scope="col">Player</th>
          <th scope="col">Latest</th>
          <th scope="col">Points</th>
        </tr>
      </thead>
      <tbody>
        {lines.map(({ user, rank, points, played, wins, latest }) => (
          <tr key={user.id} class={classes(user.id === me && "mine", rank === 1 && "leading")}>
            <td>
              <span class="standings-rank centring muted">{rank}</span>
            </td>
            <th scope="row">
              <span class="row">
                <Avatar user={user} />
                <NameTag
                  name={user.id === me ? "You" : user.name}
                  note={full ? recordOf(wins, played) : undefined}
                />
              </span>
            </th>
            <td class="muted">{latest !== undefined && `+${latest}`}</td>
            <td>
              <b>{points}</b>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
