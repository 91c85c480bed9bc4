package parlor.server.standings;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import org.jspecify.annotations.Nullable;

import parlor.protocol.http.Measure;
import parlor.protocol.http.Outcome;

import java.sql.ResultSet;
import java.sql.SQLException;

/**
 * One person's totals in one game, for a week or for all time.
 *
 * @param points summed over ranked games: rating changes, scores, or the rounds that wins took
 * @param otherPoints the scores of unranked games, in a game that is ranked by total points
 */
record Totals(
        int games,
        int wins,
        int losses,
        int rankedGames,
        int rankedWins,
        int points,
        int otherPoints,
        @Nullable Integer best,
        int streak,
        int bestStreak,
        Skill skill) {
    static final Totals NONE = new Totals(0, 0, 0, 0, 0, 0, 0, null, 0, 0, Skill.UNKNOWN);

    private static final int TIE_BREAK_BITS = 16;
    private static final int MOST_TIE_BREAK = (1 << TIE_BREAK_BITS) - 1;
    private static final int MOST_VALUE = (1 << 24) - 1;

    /** Lifts any run of losses above those who have no rating. */
    private static final int RATING_OFFSET = 1 << 15;

    /** Reads a row of {@code standing}, which an outer join may have left empty. */
    static Totals read(ResultSet row) throws SQLException {
        if (row.getInt("games") == 0) {
            return NONE;
        }
        return new Totals(
                row.getInt("games"),
                row.getInt("wins"),
                row.getInt("losses"),
                row.getInt("ranked_games"),
                row.getInt("ranked_wins"),
                row.getInt("points"),
                row.getInt("other_points"),
                row.getObject("best", Integer.class),
                row.getInt("streak"),
                row.getInt("best_streak"),
                new Skill(row.getDouble("mu"), row.getDouble("sigma")));
    }

    Totals after(PlayerResult result, Measure measure, Skill newSkill, int ratingChange) {
        boolean won = result.won();
        boolean lost = result.outcome() == Outcome.LOST;
        int newStreak = lost ? 0 : streak + count(won);
        int gained = switch (measure) {
            case RATING -> ratingChange;
            case WINS -> won ? result.score() : 0;
            case TOTAL_POINTS, BEST_SCORE -> result.score();
        };
        return new Totals(
                games + 1,
                wins + count(won),
                losses + count(lost),
                rankedGames + count(result.ranked()),
                rankedWins + count(result.ranked() && won),
                points + (result.ranked() ? gained : 0),
                otherPoints + (measure == Measure.TOTAL_POINTS && !result.ranked() ? gained : 0),
                bestAfter(result, measure),
                newStreak,
                Math.max(bestStreak, newStreak),
                newSkill);
    }

    private @Nullable Integer bestAfter(PlayerResult result, Measure measure) {
        boolean eligible = switch (measure) {
            case RATING, TOTAL_POINTS -> result.standard();
            case WINS -> result.standard() && result.won();
            case BEST_SCORE -> result.ranked();
        };
        if (!eligible) {
            return best;
        }
        return better(result.score(), measure);
    }

    private int better(int score, Measure measure) {
        int earlier = requireNonNullElse(best, score);
        return measure == Measure.WINS ? Math.min(earlier, score) : Math.max(earlier, score);
    }

    /**
     * The same games, with none counting on a board. Otherwise each new guest would escape the
     * day's limit.
     */
    Totals unranked(Measure measure) {
        return new Totals(
                games,
                wins,
                losses,
                0,
                0,
                0,
                otherPoints + (measure == Measure.TOTAL_POINTS ? points : 0),
                best,
                streak,
                bestStreak,
                Skill.UNKNOWN);
    }

    /** These totals and a guest's together. At most one of the two may have a rating. */
    Totals plus(Totals other, Measure measure) {
        return new Totals(
                games + other.games,
                wins + other.wins,
                losses + other.losses,
                rankedGames + other.rankedGames,
                rankedWins + other.rankedWins,
                points + other.points,
                otherPoints + other.otherPoints,
                other.best == null ? best : Integer.valueOf(better(other.best, measure)),
                wins + losses > 0 ? streak : other.streak,
                Math.max(bestStreak, other.bestStreak),
                rankedGames > 0 ? skill : other.skill);
    }

    /** The figure that a board shows; null without a game that counts. */
    @Nullable
    Integer value(Measure measure, int week) {
        if (rankedGames == 0) {
            return null;
        }
        return switch (measure) {
            case RATING -> points + (week == Weeks.ALL_TIME ? Skill.FIRST_RATING : 0);
            case WINS -> rankedWins;
            case TOTAL_POINTS -> points;
            case BEST_SCORE -> requireNonNull(best);
        };
    }

    /** The measure and its tie-break as one number. Higher is better, and 0 is nothing to show. */
    long merit(Measure measure) {
        return switch (measure) {
            case RATING -> merit(rankedGames == 0 ? 0 : RATING_OFFSET + points, otherWins());
            case WINS -> rankedWins == 0 ? 0 : merit(rankedWins, MOST_TIE_BREAK - points);
            case TOTAL_POINTS -> merit(points, 0);
            case BEST_SCORE -> merit(requireNonNullElse(best, 0), 0);
        };
    }

    /**
     * False for a merit that has only a tie-break, such as wins against bots, or nothing at all.
     */
    static boolean earnsRank(long merit) {
        return merit >> TIE_BREAK_BITS > 0;
    }

    private static long merit(int value, int tieBreak) {
        return ((long) clamp(value, MOST_VALUE) << TIE_BREAK_BITS)
                | clamp(tieBreak, MOST_TIE_BREAK);
    }

    int otherWins() {
        return wins - rankedWins;
    }

    private static int clamp(int number, int most) {
        return Math.max(0, Math.min(number, most));
    }

    private static int count(boolean happened) {
        return happened ? 1 : 0;
    }
}
