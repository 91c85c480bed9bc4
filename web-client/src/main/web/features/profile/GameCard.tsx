import type { GameStats } from "protocol";
import { Link } from "../../browser/router";
import { day } from "../../lib/dates";
import type { Game } from "../../state/GameModule";
import { Figures } from "../../ui/Figures";
import { LineChart } from "../../ui/LineChart";

/** Someone's record in one game. */
export function GameCard({ game, stats }: { game: Game; stats: GameStats }) {
  const { measure, totalPoints, best, rank, ratings } = stats;
  const contested = stats.wins + stats.losses > 0;
  return (
    <section class="panel" aria-label={game.name}>
      <div class="row">
        <span class="profile-art baize" aria-hidden="true">
          <game.Art />
        </span>
        <div class="profile-game-name grow">
          <h2>{game.name}</h2>
          <Link to={`/leaderboard?game=${game.id}`}>{rank ? `Rank ${rank}` : "Not ranked"}</Link>
        </div>
      </div>
      <Figures
        figures={{
          Games: stats.games,
          ...(contested && { Wins: stats.wins, Losses: stats.losses }),
          [measure === "wins" ? "Fewest rounds" : "High score"]: best,
          ...(contested && { "Win streak": stats.streak, "Best streak": stats.bestStreak }),
          ...(measure === "totalPoints" && { "Total points": totalPoints }),
        }}
      />
      {ratings.length > 0 && (
        <LineChart
          name="Rating"
          points={ratings.map(({ at, rating }) => ({ label: day.format(at), value: rating }))}
        />
      )}
      {best === undefined && (measure === "totalPoints" || measure === "bestScore") && (
        <small class="muted">A high score takes a whole game at the standard settings.</small>
      )}
      {measure === "rating" && ratings.length === 0 && (
        <small class="muted">
          No rating yet. A game is rated when four people with accounts start it.
        </small>
      )}
    </section>
  );
}
