package parlor.server.history;

import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.statement.Query;

import parlor.protocol.User;
import parlor.protocol.http.Measure;
import parlor.server.standings.CountedGames;
import parlor.server.standings.PlayerResult;
import parlor.server.standings.TotalsUpdater;
import parlor.server.storage.StoredJson;

import java.time.Instant;
import java.util.List;
import java.util.Set;
import java.util.UUID;

/**
 * The queue of results that have committed with their match's last move, and are not yet in its
 * players' history and totals. A result leaves it in the transaction that counts it.
 */
public final class PendingResults {
    /** Stored in each row. Raise it for any change that an older reader would misread. */
    static final int FORMAT = 1;

    private static final StoredJson FORM = new StoredJson(List.of());

    /**
     * All that counting needs, so that it does not need the game.
     *
     * @param solitary whether the game can be played alone
     */
    record Results(Measure measure, boolean solitary, List<FinishedMatch.Player> players) {}

    /** One row of the queue. */
    record Pending(long number, UUID match, String game, Instant finishedAt, String results) {}

    private PendingResults() {}

    static void add(Handle transaction, FinishedMatch match) {
        List<PlayerResult> results = MatchRepository.resultsOf(match.players());
        transaction.execute(
                "INSERT INTO pending_result (match_id, game, finished_at, players, ranked, format, results) VALUES (?, ?, ?, ?, ?, ?, ?)",
                match.heading().id(),
                match.game().id(),
                match.heading().finishedAt(),
                results.stream().map(result -> UUID.fromString(result.user())).toArray(UUID[]::new),
                results.stream().anyMatch(PlayerResult::ranked),
                FORMAT,
                FORM.write(new Results(
                        match.game().measure(), match.game().minPlayers() == 1, match.players())));
    }

    /** Oldest first, as ratings depend on the order. */
    static List<Pending> oldest(Handle handle, int limit, Set<Long> skipped) {
        return list(handle.select(
                "SELECT * FROM pending_result WHERE format <= ? AND number <> ALL (?) ORDER BY number LIMIT ?",
                FORMAT,
                skipped.toArray(Long[]::new),
                limit));
    }

    /** Counts these people's results now, under the {@link TotalsUpdater#lock}. */
    public static void countFor(Handle transaction, UUID... people) {
        list(transaction
                        .createQuery(
                                "SELECT * FROM pending_result WHERE format <= :format AND players && :people ORDER BY number")
                        .bind("format", FORMAT)
                        .bind("people", people))
                .forEach(pending -> count(transaction, pending));
    }

    static boolean existFor(Handle handle, User user) {
        return handle.select(
                        "SELECT EXISTS (SELECT FROM pending_result WHERE ? = ANY (players))", user)
                .mapTo(Boolean.class)
                .one();
    }

    private static List<Pending> list(Query rows) {
        return rows.map((row, context) -> new Pending(
                        row.getLong("number"),
                        row.getObject("match_id", UUID.class),
                        row.getString("game"),
                        row.getTimestamp("finished_at").toInstant(),
                        row.getString("results")))
                .list();
    }

    /**
     * Counts one under the {@link TotalsUpdater#lock}, unless another server already has, and says
     * whether it did.
     */
    static boolean count(Handle transaction, Pending pending) {
        if (transaction.execute("DELETE FROM pending_result WHERE number = ?", pending.number())
                == 0) {
            return false;
        }
        Results stored = FORM.read(pending.results(), Results.class);
        List<PlayerResult> admitted = CountedGames.admit(
                transaction,
                pending.game(),
                stored.measure(),
                stored.solitary(),
                pending.finishedAt(),
                MatchRepository.resultsOf(stored.players()));
        var heading = new MatchRepository.Counted(
                pending.match(), pending.game(), stored.measure(), pending.finishedAt());
        if (MatchRepository.count(transaction, heading, stored.players(), admitted) == 0) {
            // Nobody who played it has an account any more.
            transaction.execute("DELETE FROM match WHERE id = ?", pending.match());
        }
        return true;
    }
}
