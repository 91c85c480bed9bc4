package parlor.server.standings;

import static java.util.Objects.requireNonNullElse;

import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jspecify.annotations.Nullable;

import parlor.protocol.User;
import parlor.protocol.http.GameStats;
import parlor.protocol.http.Measure;
import parlor.protocol.http.Page;
import parlor.protocol.http.Profile;
import parlor.protocol.http.RatingPoint;
import parlor.server.catalog.GameCatalog;
import parlor.server.catalog.HostedGame;
import parlor.server.storage.UserRows;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeSet;
import java.util.UUID;

/** The SQL for how one person is doing. Every method blocks. */
public final class Profiles {
    private static final int RATINGS_SHOWN = 200;

    /**
     * Someone's rating just after their {@code number}th rated match of a game.
     *
     * @param at in milliseconds since the Unix epoch
     */
    public record Rating(String game, int number, long at, int rating) {}

    private record Kept(Totals totals, long boardKey) {}

    private final Jdbi jdbi;
    private final GameCatalog games;

    public Profiles(Jdbi jdbi, GameCatalog games) {
        this.jdbi = jdbi;
        this.games = games;
    }

    /** With the latest ratings only, which is all that a chart has room for. */
    Optional<Profile> find(UUID user) {
        return find(user, RATINGS_SHOWN);
    }

    /** With up to this many ratings in each game. */
    public Optional<Profile> find(UUID user, int ratings) {
        return jdbi.withHandle(handle -> {
            List<GameStats> stats = stats(handle, user, ratings);
            return handle.createQuery("""
                    SELECT id, name, avatar, bot, username IS NULL AS guest, created_at,
                           nullif(username, name) AS username
                    FROM account WHERE id = :user""")
                    .bind("user", user)
                    .map((row, context) -> new Profile(
                            UserRows.read(row),
                            row.getBoolean("guest"),
                            row.getTimestamp("created_at").getTime(),
                            stats,
                            row.getString("username")))
                    .findOne();
        });
    }

    /** A page of all of someone's ratings, game by game and oldest first. */
    public Page<Rating> allRatings(User user, @Nullable String cursor, int limit) {
        String[] after = requireNonNullElse(cursor, "0 ").split(" ", 2);
        List<Rating> found = jdbi.withHandle(handle -> handle.createQuery("""
                SELECT game, number, rated_at, rating FROM rating_point
                WHERE account_id = :user AND (game, number) > (:game, :number)
                ORDER BY game, number LIMIT :limit""")
                .bind("user", user)
                .bind("number", Integer.parseInt(after[0]))
                .bind("game", after[1])
                .bind("limit", limit)
                .map((row, context) -> new Rating(
                        row.getString("game"),
                        row.getInt("number"),
                        row.getTimestamp("rated_at").getTime(),
                        row.getInt("rating")))
                .list());
        Rating last = found.size() == limit ? found.get(limit - 1) : null;
        return new Page<>(found, last == null ? null : last.number() + " " + last.game());
    }

    private List<GameStats> stats(Handle handle, UUID user, int ratings) {
        Map<String, Kept> kept = handle.select(
                        "SELECT * FROM standing WHERE account_id = ? AND week = 0", user)
                .map((row, context) -> Map.entry(
                        row.getString("game"),
                        new Kept(Totals.read(row), row.getLong("board_key"))))
                .collectToMap(Map.Entry::getKey, Map.Entry::getValue);
        var stats = new ArrayList<GameStats>();
        // Games that have been removed come last.
        var ids = new LinkedHashSet<>(games.all().stream().map(HostedGame::id).toList());
        ids.addAll(new TreeSet<>(kept.keySet()));
        for (String game : ids) {
            Kept own = kept.get(game);
            if (own == null) {
                continue;
            }
            var board = new Board(handle, game, GameMeasures.of(handle, game), Weeks.ALL_TIME);
            Totals totals = own.totals();
            stats.add(new GameStats(
                    board.game(),
                    board.measure(),
                    totals.games(),
                    totals.wins(),
                    totals.losses(),
                    totals.best(),
                    totals.streak(),
                    totals.bestStreak(),
                    totals.value(board.measure(), Weeks.ALL_TIME),
                    board.shownRank(own.boardKey()),
                    board.measure() == Measure.RATING
                            ? ratings(handle, user, board.game(), ratings)
                            : List.of(),
                    board.measure() == Measure.TOTAL_POINTS
                            ? totals.points() + totals.otherPoints()
                            : null));
        }
        return stats;
    }

    private static List<RatingPoint> ratings(Handle handle, UUID user, String game, int limit) {
        return handle.createQuery("""
                SELECT * FROM (
                    SELECT number, rated_at, rating FROM rating_point
                    WHERE account_id = :user AND game = :game ORDER BY number DESC LIMIT :limit
                ) latest ORDER BY number""")
                .bind("user", user)
                .bind("game", game)
                .bind("limit", limit)
                .map((row, context) -> new RatingPoint(
                        row.getTimestamp("rated_at").getTime(), row.getInt("rating")))
                .list();
    }
}
