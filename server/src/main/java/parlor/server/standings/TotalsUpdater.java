package parlor.server.standings;

import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.statement.PreparedBatch;

import parlor.protocol.http.Measure;
import parlor.protocol.http.Outcome;

import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Adds finished matches to people's totals and ratings, in the caller's transaction. */
public final class TotalsUpdater {
    private record Key(String user, int week) {}

    private TotalsUpdater() {}

    /** Must come before the transaction touches any account, or it may deadlock with a sign-up. */
    public static void lock(Handle transaction) {
        transaction.execute("SELECT lock_standings()");
    }

    /** Counts one match, under the {@link #lock}, and gives each rated user's change of rating. */
    public static Map<String, Integer> count(
            Handle transaction,
            String game,
            Measure measure,
            Instant at,
            List<PlayerResult> results) {
        int thisWeek = Weeks.of(at);
        Map<Key, Totals> kept = load(transaction, game, thisWeek, results);
        Function<PlayerResult, Totals> allTime =
                result -> kept.getOrDefault(new Key(result.user(), Weeks.ALL_TIME), Totals.NONE);
        List<List<PlayerResult>> bySide = List.copyOf(results.stream()
                .filter(PlayerResult::ranked)
                .collect(Collectors.groupingBy(
                        PlayerResult::side, TreeMap::new, Collectors.toList()))
                .values());
        List<Integer> sideNumbers =
                bySide.stream().map(side -> side.get(0).side()).toList();
        List<Skill.Side> sides = bySide.stream()
                .map(side -> new Skill.Side(
                        side.get(0).place(),
                        side.stream().map(allTime.andThen(Totals::skill)).toList()))
                .toList();

        var ratingChanges = new HashMap<String, Integer>();
        try (PreparedBatch standings = standingsBatch(transaction);
                PreparedBatch ratings = ratingsBatch(transaction)) {
            for (PlayerResult result : results) {
                Totals before = allTime.apply(result);
                boolean rated = measure == Measure.RATING && result.ranked();
                Skill skill = rated
                        ? before.skill().afterGame(sides, sideNumbers.indexOf(result.side()))
                        : before.skill();
                int change = skill.rating() - before.skill().rating();
                for (int week : List.of(Weeks.ALL_TIME, thisWeek)) {
                    var key = new Key(result.user(), week);
                    Totals totals = kept.getOrDefault(key, Totals.NONE)
                            .after(result, measure, skill, change);
                    bind(standings, key, totals)
                            .bind("game", game)
                            .bind("merit", totals.merit(measure))
                            .add();
                }
                if (rated) {
                    ratingChanges.put(result.user(), change);
                    ratings.bind("user", UUID.fromString(result.user()))
                            .bind("game", game)
                            .bind("number", before.rankedGames() + 1)
                            .bind("at", at)
                            .bind("rating", skill.rating())
                            .add();
                }
            }
            standings.execute();
            ratings.execute();
        }
        return ratingChanges;
    }

    /** Takes a game back out of a guest's totals, ahead of a {@link #merge}. */
    public static void discount(Handle transaction, String game, Instant at, PlayerResult result) {
        Measure measure = GameMeasures.of(transaction, game);
        transaction
                .createUpdate("""
                UPDATE standing SET games = games - 1, wins = wins - :won, losses = greatest(0, losses - :lost),
                    other_points = other_points - :points
                WHERE account_id = :user AND game = :game AND week IN (0, :week)""")
                .bind("won", result.won() ? 1 : 0)
                .bind("lost", result.outcome() == Outcome.LOST ? 1 : 0)
                .bind("points", measure == Measure.TOTAL_POINTS ? result.score() : 0)
                .bind("user", UUID.fromString(result.user()))
                .bind("game", game)
                .bind("week", Weeks.of(at))
                .execute();
    }

    /** Adds a guest's totals to an account's, under the {@link #lock}. */
    public static void merge(Handle transaction, UUID guest, UUID account) {
        record Period(String game, int week) {}
        Function<UUID, Map<Period, Totals>> totalsOf = user -> transaction
                .select("SELECT * FROM standing WHERE account_id = ?", user)
                .map((row, context) -> Map.entry(
                        new Period(row.getString("game"), row.getInt("week")), Totals.read(row)))
                .collectToMap(Map.Entry::getKey, Map.Entry::getValue);
        Map<Period, Totals> own = totalsOf.apply(account);
        try (PreparedBatch standings = standingsBatch(transaction)) {
            totalsOf.apply(guest).forEach((period, brought) -> {
                Measure measure = GameMeasures.of(transaction, period.game());
                // Two ratings cannot be added, so a guest's is kept only where the account has
                // none.
                boolean ranked = measure == Measure.BEST_SCORE
                        || (measure == Measure.RATING
                                && own.getOrDefault(
                                                        new Period(period.game(), Weeks.ALL_TIME),
                                                        Totals.NONE)
                                                .rankedGames()
                                        == 0);
                Totals totals = own.getOrDefault(period, Totals.NONE)
                        .plus(ranked ? brought : brought.unranked(measure), measure);
                bind(standings, new Key(account.toString(), period.week()), totals)
                        .bind("game", period.game())
                        .bind("merit", totals.merit(measure))
                        .add();
            });
            standings.execute();
        }
        transaction
                .createUpdate("""
                    UPDATE rating_point brought SET account_id = :account WHERE account_id = :guest
                    AND NOT EXISTS (SELECT FROM rating_point WHERE account_id = :account AND game = brought.game)""")
                .bind("account", account)
                .bind("guest", guest)
                .execute();
    }

    private static Map<Key, Totals> load(
            Handle transaction, String game, int week, List<PlayerResult> results) {
        return transaction
                .createQuery("""
                SELECT * FROM standing
                WHERE account_id = ANY(:users) AND game = :game AND week IN (0, :week)""")
                .bindArray(
                        "users",
                        UUID.class,
                        results.stream()
                                .map(result -> UUID.fromString(result.user()))
                                .toList())
                .bind("game", game)
                .bind("week", week)
                .map((row, context) -> Map.entry(
                        new Key(row.getString("account_id"), row.getInt("week")), Totals.read(row)))
                .collectToMap(Map.Entry::getKey, Map.Entry::getValue);
    }

    /** Like {@link #ratingsBatch}, it passes over someone whose account went during the match. */
    private static PreparedBatch standingsBatch(Handle transaction) {
        return transaction.prepareBatch("""
                INSERT INTO standing (account_id, game, week, games, wins, losses, ranked_games,
                    ranked_wins, points, other_points, best, streak, best_streak, mu, sigma, merit, listed)
                SELECT id, :game, :week, :games, :wins, :losses, :rankedGames, :rankedWins,
                    :points, :otherPoints, :best, :streak, :bestStreak, :mu, :sigma, :merit,
                    username IS NOT NULL AND NOT load_tester AND NOT bot AND banned_at IS NULL
                FROM account WHERE id = :user
                ON CONFLICT (account_id, game, week) DO UPDATE
                SET games = :games, wins = :wins, losses = :losses, ranked_games = :rankedGames,
                    ranked_wins = :rankedWins, points = :points, other_points = :otherPoints,
                    best = :best, streak = :streak,
                    best_streak = :bestStreak, mu = :mu, sigma = :sigma, merit = :merit""");
    }

    private static PreparedBatch ratingsBatch(Handle transaction) {
        return transaction.prepareBatch("""
                INSERT INTO rating_point (account_id, game, number, rated_at, rating)
                SELECT id, :game, :number, :at, :rating FROM account WHERE id = :user""");
    }

    private static PreparedBatch bind(PreparedBatch batch, Key key, Totals totals) {
        return batch.bind("user", UUID.fromString(key.user()))
                .bind("week", key.week())
                .bind("games", totals.games())
                .bind("wins", totals.wins())
                .bind("losses", totals.losses())
                .bind("rankedGames", totals.rankedGames())
                .bind("rankedWins", totals.rankedWins())
                .bind("points", totals.points())
                .bind("otherPoints", totals.otherPoints())
                .bind("best", totals.best())
                .bind("streak", totals.streak())
                .bind("bestStreak", totals.bestStreak())
                .bind("mu", totals.skill().mu())
                .bind("sigma", totals.skill().sigma());
    }
}
