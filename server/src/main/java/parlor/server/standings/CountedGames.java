package parlor.server.standings;

import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;

import parlor.protocol.http.Measure;
import parlor.protocol.server.Unrated;
import parlor.protocol.server.UnratedReason;
import parlor.server.text.Digests;
import parlor.server.time.TimeSource;

import java.time.Duration;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * Keeps one person with many tabs, or a few who take turns to lose, from farming a leaderboard. A
 * game counts only in registered company, and only so often a day in the same company. A bot
 * account is no company, and its own games never count.
 */
public record CountedGames(Jdbi jdbi, TimeSource time) implements RatingEligibility {
    private static final int MOST_A_DAY = 5;
    private static final Duration DAY = Duration.ofHours(24);

    @Override
    public Function<Company, Optional<Unrated>> objections(Set<Company> companies) {
        Set<String> registered = jdbi.withHandle(handle -> registered(
                handle,
                companies.stream().flatMap(each -> each.players().stream()).toList()));
        return asked -> {
            List<String> guests = asked.players().stream()
                    .filter(user -> !registered.contains(user))
                    .sorted()
                    .toList();
            if (!guests.isEmpty()) {
                return Optional.of(new Unrated(UnratedReason.GUESTS, guests));
            }
            return jdbi.withHandle(handle -> atLimit(
                                    handle,
                                    asked.game(),
                                    company(asked.players()),
                                    asked.players(),
                                    time.now(),
                                    true))
                            .isEmpty()
                    ? Optional.empty()
                    : Optional.of(new Unrated(UnratedReason.REPEATS, List.of()));
        };
    }

    /**
     * Gives a match's results back, unranked where they may not count, and notes the rest. It runs
     * in the caller's transaction, under the {@link TotalsUpdater#lock}.
     */
    public static List<PlayerResult> admit(
            Handle transaction,
            String game,
            Measure measure,
            boolean solitary,
            Instant at,
            List<PlayerResult> played) {
        List<PlayerResult> results = unrankingBots(transaction, played);
        // A best score does not grow with the number of games, so there is nothing to farm.
        if (measure == Measure.BEST_SCORE || results.stream().noneMatch(PlayerResult::ranked)) {
            return results;
        }
        List<String> users = results.stream().map(PlayerResult::user).toList();
        Set<String> registered = registered(transaction, users);
        String company = company(registered);
        Set<String> atLimit = atLimit(transaction, game, company, users, at, false);
        // A rated game had its company checked as it began, but others may have ended since.
        Predicate<String> counts = measure == Measure.RATING
                ? user -> atLimit.isEmpty()
                : user -> !atLimit.contains(user)
                        && (solitary || registered.stream().anyMatch(other -> !other.equals(user)));
        List<PlayerResult> admitted = results.stream()
                .map(result -> counts.test(result.user()) ? result : result.unranked())
                .toList();
        note(
                transaction,
                game,
                company,
                admitted.stream()
                        .filter(PlayerResult::ranked)
                        .map(PlayerResult::user)
                        .toList(),
                at);
        return admitted;
    }

    private static List<PlayerResult> unrankingBots(Handle handle, List<PlayerResult> results) {
        if (results.stream().noneMatch(PlayerResult::ranked)) {
            return results;
        }
        Set<String> bots = handle.createQuery(
                        "SELECT id FROM account WHERE id = ANY(CAST(:users AS uuid[])) AND bot")
                .bindArray(
                        "users",
                        String.class,
                        results.stream().map(PlayerResult::user).toList())
                .mapTo(String.class)
                .set();
        return results.stream()
                .map(result -> bots.contains(result.user()) ? result.unranked() : result)
                .toList();
    }

    private static Set<String> registered(Handle handle, Collection<String> users) {
        return handle.createQuery(
                        "SELECT id FROM account WHERE id = ANY(CAST(:users AS uuid[])) AND username IS NOT NULL AND NOT bot")
                .bindArray("users", String.class, users)
                .mapTo(String.class)
                .set();
    }

    /** Guests are left out, so that a new tab makes no new company. */
    private static String company(Set<String> registered) {
        return Digests.sha256(String.join(" ", new TreeSet<>(registered)));
    }

    /** It is one statement, so that a result which is being counted meanwhile shows once. */
    private static Set<String> atLimit(
            Handle handle,
            String game,
            String company,
            Collection<String> users,
            Instant now,
            boolean withPending) {
        return handle.createQuery("""
        WITH people AS (SELECT CAST(:users AS uuid[]) AS ids)
        SELECT account_id FROM (
            SELECT account_id, finished_at FROM counted_game
            WHERE account_id = ANY(CAST(:users AS uuid[])) AND game = :game AND company = :company
            UNION ALL
            SELECT unnest(players), finished_at FROM pending_result, people
            WHERE :withPending AND game = :game AND ranked AND players @> ids AND players <@ ids) games
        WHERE finished_at > :since AND finished_at < :until
        GROUP BY account_id HAVING count(*) >= :most""")
                .bindArray("users", String.class, users)
                .bind("withPending", withPending)
                .bind("game", game)
                .bind("company", company)
                .bind("since", now.minus(DAY))
                // If the date has been set back, later games must not count for ever.
                .bind("until", now.plus(DAY))
                .bind("most", MOST_A_DAY)
                .mapTo(String.class)
                .set();
    }

    private static void note(
            Handle transaction, String game, String company, List<String> users, Instant at) {
        if (users.isEmpty()) {
            return;
        }
        transaction
                .createUpdate("""
                        WITH lapsed AS (
                            DELETE FROM counted_game
                            WHERE account_id = ANY(CAST(:users AS uuid[])) AND finished_at <= :since)
                        INSERT INTO counted_game (account_id, game, company, finished_at)
                        SELECT id, :game, :company, :at FROM account WHERE id = ANY(CAST(:users AS uuid[]))""")
                .bindArray("users", String.class, users)
                .bind("game", game)
                .bind("company", company)
                .bind("at", at)
                .bind("since", at.minus(DAY))
                .execute();
    }
}
