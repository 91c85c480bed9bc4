package parlor.server.history;

import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.statement.PreparedBatch;

import parlor.protocol.http.Outcome;
import parlor.server.standings.CountedGames;
import parlor.server.standings.PlayerResult;
import parlor.server.standings.TotalsUpdater;

import java.util.List;
import java.util.Map;
import java.util.UUID;

/** The SQL that stores finished matches and counts their results, each exactly once. */
public record MatchRepository(MatchRecords records) {
    /** The first thing that a transaction which will {@link #add} a match must do. */
    public void prepare(Handle transaction) {
        TotalsUpdater.lock(transaction);
    }

    /** Stores a match and its results in the caller's transaction. A second time does nothing. */
    public void add(Handle transaction, FinishedMatch match) {
        int added = transaction
                .createUpdate("""
                INSERT INTO match
                    (id, room_id, game, started_at, finished_at, format, record, outline)
                SELECT :id, :roomId, :game, :startedAt, :finishedAt, :format, :record, :outline
                WHERE EXISTS (SELECT FROM account WHERE id = ANY(:users))
                ON CONFLICT (id) DO NOTHING""")
                .bindMethods(match.heading())
                .bind("game", match.game().id())
                .bind("format", MatchRecord.FORMAT)
                .bind("record", records.write(match.game().id(), match.record()))
                .bind("outline", records.write(match.outline()))
                .bindArray(
                        "users",
                        UUID.class,
                        match.players().stream()
                                .map(player -> UUID.fromString(player.result().user()))
                                .toList())
                .execute();
        if (added == 1) {
            count(
                    transaction,
                    match,
                    CountedGames.admit(
                            transaction,
                            match.game(),
                            match.heading().finishedAt(),
                            results(match)));
        }
    }

    /** Counts a match that was stored before results were, leaving its record as it is. */
    void addResults(Handle transaction, FinishedMatch match) {
        int claimed = transaction.execute(
                "UPDATE match SET outline = ? WHERE id = ? AND outline IS NULL",
                records.write(match.outline()),
                match.heading().id());
        if (claimed == 1) {
            count(transaction, match, results(match));
        }
    }

    private static List<PlayerResult> results(FinishedMatch match) {
        return match.players().stream().map(FinishedMatch.Player::result).toList();
    }

    /** The results are in the order of the match's players. */
    private void count(Handle transaction, FinishedMatch match, List<PlayerResult> results) {
        Map<String, Integer> ratingChanges = TotalsUpdater.count(
                transaction,
                match.game().id(),
                match.game().measure(),
                match.heading().finishedAt(),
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
                FinishedMatch.Player player = match.players().get(i);
                entries.bind("match", match.heading().id())
                        .bind("game", match.game().id())
                        .bind("ranked", results.get(i).ranked())
                        .bind("finishedAt", match.heading().finishedAt())
                        .bind("ratingChange", ratingChanges.get(player.result().user()))
                        .bindMethods(player)
                        .add();
            }
            entries.execute();
        }
    }
}
