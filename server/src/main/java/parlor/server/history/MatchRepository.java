package parlor.server.history;

import org.jdbi.v3.core.Handle;

/** The SQL for finished matches. */
public final class MatchRepository {
    /** Stores a match and its results in the caller's transaction. A second time does nothing. */
    public void add(Handle transaction, FinishedMatch match) {
        int added = transaction
                .createUpdate("""
                INSERT INTO match (id, room_id, game, started_at, finished_at, format, record)
                VALUES (:id, :roomId, :game, :startedAt, :finishedAt, :format, :record)
                ON CONFLICT (id) DO NOTHING""")
                .bindMethods(match)
                .bind("format", MatchRecord.FORMAT)
                .execute();
        if (added == 0) {
            return;
        }
        for (FinishedMatch.Player player : match.players()) {
            transaction
                    .createUpdate("""
                    INSERT INTO match_player
                        (match_id, account_id, seat, score, won, started, finished)
                    SELECT :match, id, :standing.seat, :standing.score, :standing.won,
                           :started, :finished
                    FROM account WHERE id = CAST(:user AS uuid)""")
                    .bind("match", match.id())
                    .bindMethods(player)
                    .execute();
        }
    }
}
