package parlor.server.history;

import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.statement.PreparedBatch;

import parlor.protocol.http.Measure;
import parlor.protocol.http.Outcome;
import parlor.server.standings.PlayerResult;
import parlor.server.standings.TotalsUpdater;

import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.IntStream;

/** The SQL that stores finished matches, and enters their results in history and totals. */
public record MatchRepository(MatchRecords records) {
    /** Which match is being counted, and how. */
    record Counted(UUID match, String game, Measure measure, Instant finishedAt) {}

    /**
     * Stores a match in the caller's transaction, and queues its results. It touches no account.
     */
    public void add(Handle transaction, FinishedMatch match) {
        FinishedMatch.Heading heading = match.heading();
        int added = transaction.execute(
                """
            INSERT INTO match (id, room_id, game, started_at, finished_at, format, record, outline)
            VALUES (?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (id) DO NOTHING""",
                heading.id(),
                heading.roomId(),
                match.game().id(),
                heading.startedAt(),
                heading.finishedAt(),
                MatchRecord.FORMAT,
                records.write(match.game().id(), match.record()),
                records.write(match.outline()));
        if (added == 1) {
            PendingResults.add(transaction, match);
        }
    }

    /** Counts a match that was stored before results were, leaving its record as it is. */
    void addResults(Handle transaction, FinishedMatch match) {
        int claimed = transaction.execute(
                "UPDATE match SET outline = ? WHERE id = ? AND outline IS NULL",
                records.write(match.outline()),
                match.heading().id());
        if (claimed == 1) {
            count(
                    transaction,
                    new Counted(
                            match.heading().id(),
                            match.game().id(),
                            match.game().measure(),
                            match.heading().finishedAt()),
                    match.players(),
                    resultsOf(match.players()));
        }
    }

    static List<PlayerResult> resultsOf(List<FinishedMatch.Player> players) {
        return players.stream().map(FinishedMatch.Player::result).toList();
    }

    /**
     * Takes the results in the order of the players, and gives how many of those still have an
     * account.
     */
    static int count(
            Handle transaction,
            Counted match,
            List<FinishedMatch.Player> players,
            List<PlayerResult> results) {
        Map<String, Integer> ratingChanges = TotalsUpdater.count(
                transaction,
                match.game(),
                match.measure(),
                match.finishedAt(),
                results.stream()
                        .filter(result -> result.outcome() != Outcome.UNPLAYED)
                        .toList());
        try (PreparedBatch entries = transaction.prepareBatch("""
                INSERT INTO match_player (match_id, account_id, game, finished_at, seat, score, won,
                    started, finished, ranked, rating_change, outcome)
                SELECT :match, id, :game, :finishedAt, :seat, :result.score, :result.won,
                    :started, :finished, :ranked, :ratingChange, :result.outcome
                FROM account WHERE id = CAST(:result.user AS uuid)
                ON CONFLICT (match_id, account_id) DO UPDATE
                SET ranked = excluded.ranked, rating_change = excluded.rating_change""")) {
            for (int i = 0; i < results.size(); i++) {
                FinishedMatch.Player player = players.get(i);
                entries.bind("match", match.match())
                        .bind("game", match.game())
                        .bind("ranked", results.get(i).ranked())
                        .bind("finishedAt", match.finishedAt())
                        .bind("ratingChange", ratingChanges.get(player.result().user()))
                        .bindMethods(player)
                        .add();
            }
            return IntStream.of(entries.execute()).sum();
        }
    }
}
