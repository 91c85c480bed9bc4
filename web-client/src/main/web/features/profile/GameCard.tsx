import type { GameStats } from "protocol";
import { Link } from "../../browser/router";
import { day } from "../../lib";
import { gameName, useGame } from "../../state";
import { Figures, InitialArt, LineChart } from "../../ui";
import { ratingRule } from "./ratingRule";

/** Someone's record in one game. */
export function GameCard({ stats }: { stats: GameStats }) {
  const game = useGame(stats.game);
  const name = gameName(stats.game);
  const { measure, totalPoints, best, rank, ratings } = stats;
  const contested = stats.wins + stats.losses > 0;
  const byScore = measure === "totalPoints" || measure === "bestScore";
  return (
    <section class="panel" aria-label={name}>
      <div class="row">
        <span class="profile-art baize" aria-hidden="true">
          {game ? <game.Art /> : <InitialArt name={name} />}
        </span>
        <div class="profile-game-name wrapping grow">
          <h2>{name}</h2>
          {game ? (
            <Link to={`/leaderboard?game=${game.id}`}>{rank ? `Rank ${rank}` : "Not ranked"}</Link>
          ) : (
            <small class="muted">No longer on this server</small>
          )}
        </div>
      </div>
      <Figures
        figures={{
          Games: stats.games,
          ...(contested && { Wins: stats.wins }),
          ...(contested && !game?.lowestWins && { Losses: stats.losses }),
          ...(!game?.lowestWins && {
            [game?.rankedByRounds ? "Fewest rounds" : "High score"]:
              byScore || (game && !game.plugIn) ? best : undefined,
          }),
          ...(contested && { "Win streak": stats.streak, "Best streak": stats.bestStreak }),
          ...(ratings.length === 1 && { Rating: ratings[0]?.rating }),
          ...(measure === "totalPoints" && { "Total points": totalPoints }),
        }}
      />
      {ratings.length > 1 && (
        <LineChart
          name="Rating"
          points={ratings.map(({ at, rating }) => ({ label: day.format(at), value: rating }))}
        />
      )}
      {game && best === undefined && byScore && (
        <small class="muted">A high score takes a whole game at the standard settings.</small>
      )}
      {game && measure === "rating" && ratings.length === 0 && (
        <small class="muted">No rating yet. {ratingRule(game)}.</small>
      )}
    </section>
  );
}
